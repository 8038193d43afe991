/* Credit assignment within a turn: preference heuristics that explain each change by the player's
   move where they can, then by nearness to something, and last by the passing of time.

   Public: explanation/2, made/1.

     played(Move)     the move just played
     entered(Thing)   the move headed into Thing's cell, or took it
     spent(Thing)     something had happened to Thing before this turn
     changed(Change)  becomesTrue(Fact), becomesFalse(Fact), changesBy(Quantity, Amount),
                      leavesBoard(Thing), appears(Thing, StepsAhead) or appearsOn(Thing, Other)
*/

:- dynamic played/1, entered/1, spent/1, changed/1.
:- table explanation/2, made/1.

%! explanation(+Change, -Cause) is nondet.
%  True if Cause may explain Change; the first answer is taken. Cause is nearness,
%  entering(Thing), actingOn(Thing), acting or time.
explanation(Change, nearness) :- harmful(Change).
explanation(Change, time) :- agentsOwnDoing(Change).
explanation(Change, entering(Thing)) :- entered(Thing), mentions(Change, Thing).
explanation(Change, actingOn(Thing)) :-
    deed(Action, Change),
    known(affects(Action, Thing)),
    mentions(Change, Thing).
explanation(Change, acting) :- deed(_, Change), \+ aboutBystander(Change).
explanation(Change, entering(Thing)) :-
    entered(Thing),
    predicateOf(Change, P),
    known(sensitiveTo(P, Thing)),
    \+ aboutBystander(Change),
    \+ drifting(Change).
explanation(Change, entering(Thing)) :-
    entered(Thing),
    member(Change, [leavesBoard(Other), appears(Other, _)]),
    \+ known(agent(Other)).
explanation(Change, entering(Thing)) :-
    entered(Thing),
    Change =.. [Way, Fact],
    member(Way, [becomesTrue, becomesFalse]),
    nameOf(Fact, P),
    known(sensitiveTo(P, Thing)),
    \+ ( argument(Fact, _, Other), known(agent(Other)) ).
explanation(_, time).

%! harmful(+Change) is semidet.
%  True if Change is the fall of a vital quantity that does not simply run down.
harmful(changesBy(Quantity, Amount)) :-
    Amount < 0,
    known(vitalQuantity(Quantity)),
    known(avatar(_)),
    arg(1, Quantity, P),
    known(influences(Location, P)),
    known(spatialLocationPred(Location)),
    \+ ( known(runsDown(P)), Amount = -1 ).
harmful(Change) :-
    Change =.. [Way, Fact],
    nameOf(Fact, P),
    known(peril(P, Way)),
    known(influencedBy(P, _)).

%! agentsOwnDoing(+Change) is semidet.
%  True if Change is the passing of a spent agent, or a bare fact that steers the agents.
agentsOwnDoing(leavesBoard(Thing)) :- known(agent(Thing)), spent(Thing).
agentsOwnDoing(Change) :- predicateOf(Change, P), toggle(true(P)), once(known(agent(_))).

%! deed(?Action, +Change) is semidet.
%  True if the move played is no movement, and its Action can bear on Change.
deed(Action, Change) :-
    played(Move),
    nameOf(Move, Action),
    \+ routine(Action),
    predicateOf(Change, P),
    ( known(influencedByAction(P, Action)) ; \+ known(actionPrimitive(_, Action)), \+ known(clockPred(P)) ).

predicateOf(becomesTrue(Fact), P) :- nameOf(Fact, P).
predicateOf(becomesFalse(Fact), P) :- nameOf(Fact, P).
predicateOf(changesBy(Quantity, _), P) :- arg(1, Quantity, P).
predicateOf(Change, P) :-
    member(Change, [leavesBoard(_), appears(_, _), appearsOn(_, _)]),
    known(spatialLocationPred(P)).

aboutBystander(Change) :- mentions(Change, Thing), ( known(agent(Thing)) ; known(fixture(Thing)) ).

drifting(Change) :- learned(drifts(_, _, Changes)), member(Change, Changes).
drifting(Change) :- arg(1, Change, Flag), learned(drifts(Flag, _, _)).
drifting(changesBy(Quantity, -1)) :- arg(1, Quantity, P), known(runsDown(P)).
drifting(changesBy(Quantity, _)) :-
    known(vitalQuantity(Quantity)),
    entered(Thing),
    suspect(Thing).

%! made(?Thing) is nondet.
%  True if the move put into the avatar's hands a Thing that was never on the board.
made(Thing) :-
    changed(becomesTrue(Fact)),
    nameOf(Fact, P),
    known(possessionPred(P)),
    deed(_, becomesTrue(Fact)),
    argument(Fact, _, Thing),
    atom(Thing),
    \+ known(entity(Thing)),
    \+ ( played(Move), mentions(Move, Thing) ).
