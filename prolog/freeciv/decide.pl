/* Deciding which tile a citizen works (Hinrichs and Forbus 2011, Figure 2), as an HTN domain.
   Nothing here, or within its reach, says what any tile yields.

   Public: methods for employ, reconsider, layOff and keepOrder/2; successful/1; genlPreds/2.

     appetite(Food)               what one citizen eats
     review(Turns)                a citizen may move every so many Turns, or never if that is 0
     worked(Place, Food)          a citizen works there, and brings in Food
     free(Place)                  one free tile of each kind, in random order
     sees(Place, Feature)         what is on a free tile
     incumbent(Food)              the citizen to be moved brings in Food at present
     mustFind(Food)               somebody starves this turn unless that citizen's tile yields Food
     remembered(Food, Features)   a case in the library
     precedent(Place, Case, Food, Comparison)
                                  MAC/FAC retrieves Case for the tile, and SME adapts its plan to Place
     studying                     this game is for learning, and its score does not count

   A feature is terrain(Name), extra(Name) or regime(Name): a government or building. Comparison
   lists what the tile shares(Feature) with the precedent, lacks(Feature) and adds(Feature), and
   akin(Old, New) for two terrains that minimal ascension pairs.
*/

:- dynamic appetite/1, worked/2, free/1, sees/2, incumbent/1, mustFind/1, remembered/2, precedent/4.
:- dynamic review/1, studying/0, promise/2, shunned/1.
:- table successful/1, genlPreds/2, weakest/2, untried/1, candidate/1, replayable/3, hopeful/2,
         experiment/2, foremost/1, nogood/2, bestTried/3, barren/1, fertile/1.

%! genlPreds(?Terrain, ?Class) is nondet.
%  True if anyone can see that Terrain is of Class.
genlPreds('Ocean', 'Water').
genlPreds('Deep Ocean', 'Water').
genlPreds('Lake', 'Water').

%! successful(+Food) is semidet.
%  True if a tile that yields Food feeds its worker.
successful(Food) :- appetite(Eaten), Food >= Eaten.

                /* Tasks */

operator(release(_Place), true, [], []).
operator(assign(_Place, _Method, _Grounds), true, [], []).

preconditionForMethod(true, methodForAction(employ, actionSequence([allocate(-1)]))).
preconditionForMethod(weakest(Place, Food),
    methodForAction(reconsider, actionSequence([release(Place), allocate(Food)]))).
preconditionForMethod(weakest(Place, _), methodForAction(layOff, actionSequence([release(Place)]))).

%  In disorder, the weakest worker turns entertainer if that leaves a surplus or saves a democracy.
preconditionForMethod((weakest(_, Food), ( Surplus > Food ; Government = 'Democracy' )),
    methodForAction(keepOrder(Government, Surplus), actionSequence([layOff]))).

%  allocate(Bar) seeks a tile that yields more than Bar. These are its decision methods, in order.
preconditionForMethod((studying, once(untried(Place))),
    methodForAction(allocate(_), actionSequence([assign(Place, experimentally, study)]))).
preconditionForMethod(replayable(Bar, Place, Case),
    methodForAction(allocate(Bar), actionSequence([assign(Place, analogically, precedent(Case))]))).
preconditionForMethod((\+ successful(Bar), hopeful(Place, Case)),
    methodForAction(allocate(Bar), actionSequence([assign(Place, analogically, precedent(Case))]))).
preconditionForMethod((\+ successful(Bar), experiment(Place, Nogoods)),
    methodForAction(allocate(Bar), actionSequence([assign(Place, experimentally, avoiding(Nogoods))]))).
preconditionForMethod((bestTried(Place, Case, Food), Food > Bar),
    methodForAction(allocate(Bar), actionSequence([assign(Place, strategically, makeDo(Case))]))).
preconditionForMethod((\+ successful(Bar), once(( candidate(Place), nogood(Place, Case) ))),
    methodForAction(allocate(Bar), actionSequence([assign(Place, experimentally, despite(Case))]))).

weakest(Place, Food) :- aggregate_all(min(F, P), worked(P, F), min(Food, Place)).

                /* Deciding analogically */

%! replayable(+Bar, -Place, -Case) is semidet.
%  True if Place has all that made Case a success, and no other such tile promises more. It should
%  beat Bar, or else equal it and have something new.
replayable(Bar, Place, Case) :-
    aggregate_all(max(Hope, P-C), ( expected(P, C, Food, New), Hope is 2 * Food + New, Hope > 2 * Bar ),
                  max(_, Place-Case)).

expected(Place, Case, Food, 0) :- tried(Place, Case, Food), successful(Food).
expected(Place, Case, Food, New) :-
    untried(Place),
    atLeast(Place, Case, Food, Comparison),
    successful(Food),
    ( novel(Comparison) -> New = 1 ; New = 0 ).

%  Place should yield as much as Case did, for it lacks nothing that can have helped.
atLeast(Place, Case, Food, Comparison) :-
    precedent(Place, Case, Food, Comparison),
    member(shares(terrain(_)), Comparison),
    \+ ( member(lacks(extra(Extra)), Comparison), \+ barren(Extra) ).

%! hopeful(-Place, -Case) is semidet.
%  True if Place shares with the success Case a feature that no failure has.
hopeful(Place, Case) :-
    once(( foremost(Place),
           precedent(Place, Case, Food, Comparison),
           successful(Food),
           member(shares(Feature), Comparison),
           Feature \= regime(_),
           \+ failedWith(Feature) )).

                /* Deciding experimentally */

%! experiment(-Place, -Nogoods) is semidet.
%  True if chance picks Place among the foremost. Nogoods lists the tiles passed over, as Tile-Case.
experiment(Place, Nogoods) :-
    once(foremost(Place)),
    findall(Other-Case, ( free(Other), nogood(Other, Case) ), Nogoods).

%! foremost(?Place) is nondet.
%  True if Place is untried and no nogood, and promise/2 puts no such tile before it.
foremost(Place) :- aggregate_all(max(Rank), rank(_, Rank), Best), rank(Place, Best).

rank(Place, Rank) :-
    candidate(Place),
    \+ nogood(Place, _),
    ( promise(Place, Promise) -> Rank = Promise ; Rank = 0 ).

%! nogood(+Place, -Case) is semidet.
%  True if Case failed on such terrain, and Place adds nothing that might make a difference.
nogood(Place, Case) :- once(( similarFailure(Place, Case, _, Comparison), \+ novel(Comparison) )).

similarFailure(Place, Case, Food, Comparison) :-
    precedent(Place, Case, Food, Comparison),
    \+ successful(Food),
    ( member(shares(terrain(_)), Comparison) ; member(akin(_, _), Comparison) ).

novel(Comparison) :- member(adds(Feature), Comparison), \+ ( Feature = extra(Extra), barren(Extra) ).

                /* The canned plan */

%! bestTried(-Place, -Case, -Food) is semidet.
%  True if Place is the best of the free tiles whose yield is known.
bestTried(Place, Case, Food) :- aggregate_all(max(F, P-C), tried(P, C, F), max(Food, Place-Case)).

                /* What the cases show */

%! tried(?Place, ?Case, ?Food) is nondet.
%  True if Case was just like Place.
tried(Place, Case, Food) :-
    free(Place),
    precedent(Place, Case, Food, Comparison),
    \+ ( member(Point, Comparison), Point \= shares(_) ).

untried(Place) :- free(Place), \+ tried(Place, _, _).

candidate(Place) :- untried(Place), \+ shunned(Place).

%! barren(+Extra) is semidet.
%  True if Extra has been seen to do no good, and never seen to do any.
barren(Extra) :-
    ( failedWith(extra(Extra)) ; contrast(Extra, With, Without), With =< Without ),
    \+ fertile(Extra).

%! fertile(?Extra) is nondet.
%  True if Extra has been seen to do good.
fertile(Extra) :- contrast(Extra, With, Without), With > Without.

failedWith(Feature) :- remembered(Food, Features), member(Feature, Features), \+ successful(Food).

%  Two cases differ only in Extra, and yield With and Without.
contrast(Extra, With, Without) :-
    remembered(With, Features),
    select(extra(Extra), Features, Others),
    remembered(Without, Others).
