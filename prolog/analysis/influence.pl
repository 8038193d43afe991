/* Qualitative influences: what can change what, in which direction, and what makes a move legal.

   Public: influences/2, influencedByAction/2, influencedBy/2, directionOfInfluence/2,
   vitalQuantity/1, runsDown/1, peril/2, sensitiveTo/2, affects/2, conditionOf/2, linkedBy/3,
   gatedBy/2, actionArgument/3, consults/2, ignores/2.
*/

:- table influences/2, influencedByAction/2, influencedBy/2, directionOfInfluence/2.
:- table vitalQuantity/1, sensitiveTo/2, affects/2, conditionOf/2, runsDown/1, peril/2, gatedBy/2.
:- table linkedBy/3, actionArgument/3, consults/2, ignores/2.

%! influences(?Cause, ?P) is nondet.
%  True if the next facts of the state predicate P depend on another predicate's facts.
influences(Cause, P) :- statePredicate(P), basis(next(P), Cause), Cause \= P.

basis(Topic, P) :- needs(Topic, fluent(P)), \+ constantPred(P).
basis(Topic, P) :- needs(Topic, relation(P)), staticPredicate(P), \+ geometry(P).

%! influencedByAction(?P, ?Action) is nondet.
%  True if the next facts of P depend on whether Action is taken.
influencedByAction(P, Action) :- statePredicate(P), needs(next(P), action(Action)).

%! conditionOf(?P, ?Action) is nondet.
%  True if the legality of Action depends on P.
conditionOf(P, Action) :- action(Action), basis(legal(Action), P).

%! sensitiveTo(?P, ?Thing) is nondet.
%  True if the next facts of P depend on where Thing is.
sensitiveTo(P, Thing) :-
    statePredicate(P),
    \+ spatialLocationPred(P),
    ( watches(next(P), Thing) ; needs(next(P), action(Action)), takes(Action, Thing), gainedBy(P, Action) ).

gainedBy(P, Action) :- underlies(next(P), Rule), effectRule(Rule, Action, _), \+ sharesCell(Rule, _).

watches(Topic, Thing) :- underlies(Topic, Rule), watchedBy(Rule, Thing).

watchesThrough(Rule, Atom, Thing) :- mentions(Atom, Who), placed(Rule, Who), typed(Rule, Who, Thing).
watchesThrough(_, Atom, Thing) :- nameOf(Atom, P), watches(relation(P), Thing).

watchedBy(Rule, Thing) :- placed(Rule, Who), typed(Rule, Who, Thing), thing(Thing).

placed(Rule, Who) :- placeTest(Rule, Who, _).
placed(Rule, Who) :-
    premise(Rule, _, Atom),
    nameOf(Atom, P),
    defines(Below, relation(P)),
    placed(Below, Inner),
    Inner = var(_),
    rule(Below, Head),
    argument(Head, I, Inner),
    arg(I, Atom, Who).

%! vitalQuantity(?Quantity) is nondet.
%  True if Quantity is the avatar's or the game's, and the game can end when it runs out. A count of
%  what is left to do, which the goal wants run out, is not.
vitalQuantity(Quantity) :-
    consults(terminal, Tested),
    nameOf(Tested, P),
    \+ clockPred(P),
    initialFluent(P, Fluent),
    quantityOf(Fluent, Quantity),
    quantityOf(Tested, Pattern),
    fits(Pattern, Quantity),
    \+ ( argument(Quantity, _, Owner), thing(Owner) ),
    quantityArgument(P, I),
    arg(I, Fluent, Start),
    arg(I, Tested, End),
    ( integer(End) -> End < Start, \+ isWanted(Tested) ; Start > 0 ).

% A test that leaves open whose quantity it is may want only an enemy's run out.
isWanted(Fluent) :- \+ mentions(Fluent, var(_)), counts(win, Rule, Sign), signed(Rule, true(Fluent), Sign).

%! runsDown(?P) is nondet.
%  True if the quantity P falls by a fixed step in any turn that does not refill it, as fuel does.
runsDown(P) :-
    changeRule(P, Rule, -1),
    \+ changeRule(P, Rule, 1),
    once(( vitalQuantity(Quantity), arg(1, Quantity, P) )),
    \+ effectRule(Rule, _, _),
    \+ premise(Rule, pos, '-'(_, var(_), _)),
    \+ ( premise(Rule, pos, Atom), watchesThrough(Rule, Atom, _) ).

%! peril(?P, ?Change) is nondet.
%  True if a Change, becomesTrue or becomesFalse, in a fact of P ends the game and is no part of
%  winning it, as with the facts `dead` and `alive`.
peril(P, Change) :-
    member(Change-Sign, [becomesTrue-1, becomesFalse-(-1)]),
    weighs(terminal, P, Sign),
    \+ weighs(win, P, Sign),
    \+ spatialLocationPred(P),
    \+ ggpQuantityPred(P),
    \+ clockPred(P).

%! weighs(+Judgement, ?P, ?Sign) is nondet.
%  True if a fact of the state predicate P counts for (1) or against (-1) terminal or win.
weighs(Judgement, P, Sign) :-
    counts(Judgement, Rule, Above),
    signed(Rule, true(Fluent), Own),
    nameOf(Fluent, P),
    Sign is Above * Own.

counts(terminal, Rule, 1) :- rule(Rule, terminal).
counts(win, Rule, 1) :- winningBody(Rule, _).
counts(Judgement, Below, Sign) :-
    counts(Judgement, Rule, Above),
    signed(Rule, Atom, Own),
    nameOf(Atom, P),
    concludes(P, Below, _),
    Sign is Above * Own.

signed(Rule, Atom, Sign) :- premise(Rule, Word, Atom), ( Word = neg -> Sign = -1 ; Sign = 1 ).

%! influencedBy(?Vital, ?Distance) is nondet.
%  True if a vital quantity, or a predicate of peril, depends on the avatar's Distance from a thing.
influencedBy(Vital, 'GameDistanceFn'(Avatar, Thing)) :-
    endangeredBy(P, Thing),
    \+ ( refills(P, Thing), \+ agent(Thing) ),
    ( vitalQuantity(Vital), arg(1, Vital, P) ; peril(P, _), Vital = P ),
    avatar(Avatar).

endangeredBy(P, Thing) :-
    ( vitalQuantity(Quantity), arg(1, Quantity, P) ; peril(P, _) ),
    underlies(next(P), Rule),
    met(Rule, Who),
    \+ ( Who = var(_), rule(Rule, Head), Head \= next(_), argument(Head, _, Who) ),
    typed(Rule, Who, Thing),
    thing(Thing).

met(Rule, Who) :- placed(Rule, Who).
met(Rule, Who) :-
    premise(Rule, pos, Atom),
    argument(Atom, I, Who),
    nameOf(Atom, P),
    concludes(P, Below, Head),
    arg(I, Head, Inner),
    effectRule(Below, Action, Move),
    takingAction(Action),
    argument(Move, _, Inner).

%! gatedBy(?Thing, ?P) is nondet.
%  True if one rule weighs both where the fixture Thing is and a fact of P.
gatedBy(Thing, P) :-
    premise(Test, _, true(Fluent)),
    nameOf(Fluent, P),
    \+ spatialLocationPred(P),
    ( Rule = Test ; rule(Rule, Head), Head \= next(_), calls(Rule, Test) ),
    \+ ( rule(Rule, next(Own)), nameOf(Own, P) ),
    watchedBy(Rule, Thing),
    fixture(Thing).

%! directionOfInfluence(?P, ?Direction) is nondet.
%  True if some rule makes the quantity P rise ('PositiveChange') or fall ('NegativeChange').
directionOfInfluence(P, Direction) :-
    changeRule(P, _, Sign),
    member(Sign-Direction, [1-'PositiveChange', (-1)-'NegativeChange']).

changeRule(P, Rule, Sign) :-
    quantityArgument(P, I),
    nextRule(P, Rule, After), arg(I, After, New),
    premise(Rule, pos, true(Before)), nameOf(Before, P), arg(I, Before, Old),
    Old \= New,
    premise(Rule, pos, Link),
    linkSign(Link, Old, New, Sign).
changeRule(P, Rule, 1) :-
    quantityArgument(P, I),
    nextRule(P, Rule, After), arg(I, After, New), integer(New),
    initialFluent(P, Start), arg(I, Start, First),
    First > 0,
    New >= First.

linkSign(Link, Old, New, Sign) :-
    member(Link, ['+'(Old, Step, New), '+'(Step, Old, New)]),
    ( integer(Step) -> Sign is sign(Step) ; member(Sign, [1, -1]) ).
linkSign('-'(Old, Step, New), Old, New, Sign) :-
    ( integer(Step) -> Sign is 0 - sign(Step) ; Sign = -1 ).
linkSign(Link, Old, New, Sign) :-
    argument(Link, I, Old),
    argument(Link, J, New),
    nameOf(Link, P),
    staticFact(P, Fact),
    fits(Link, Fact),
    arg(I, Fact, From), integer(From),
    arg(J, Fact, To), integer(To),
    Sign is sign(To - From).

%! affects(?Action, ?Thing) is nondet.
%  True if Action, which is not a movement, may change something about an agent or a fixture.
affects(Action, Thing) :-
    influencedByAction(P, Action),
    \+ movementAction(Action),
    underlies(next(P), Rule),
    once(( restsOn(Rule, Below), reads(Below, action(Action)) )),
    rule(Rule, Head),
    mentions(Head, Who),
    typed(Rule, Who, Thing),
    ( Who = Thing ; premise(Rule, pos, Test), \+ dependsOnPlay(Test), restricts(Test, Who, Thing) ),
    ( agent(Thing) ; fixture(Thing) ).
affects(Action, Thing) :-
    effectRule(Rule, Action, _),
    \+ takingAction(Action),
    ( restsOn(Rule, Below) ; underlies(legal(Action), Below) ),
    watchedBy(Below, Thing),
    token(Thing),
    fixture(Thing),
    \+ bars(Thing).

dependsOnPlay(Atom) :- nameOf(Atom, P), ( needs(relation(P), fluent(_)) ; needs(relation(P), action(_)) ).

%! actionArgument(?Action, ?Index, ?Thing) is nondet.
%  True if the legality or an effect of Action restricts its argument at Index to a type that Thing has.
actionArgument(Action, I, Thing) :-
    ( rule(Rule, legal(_, Move)), nameOf(Move, Action) ; effectRule(Rule, Action, Move) ),
    argument(Move, I, Who),
    typed(Rule, Who, Thing).

%! linkedBy(?P, ?Thing, ?Other) is nondet.
%  True if a rule that play cannot change says that P may relate Thing to Other.
linkedBy(P, Thing, Other) :-
    defines(Rule, relation(P)),
    rule(Rule, Head),
    \+ dependsOnPlay(Head),
    argument(Head, I, A), ( typed(Rule, A, Thing) ; madeThing(A), Thing = A ),
    argument(Head, J, B), I < J, typed(Rule, B, Other).

madeThing(Thing) :- atom(Thing), \+ located(Thing), once(( rule(_, next(Fluent)), argument(Fluent, _, Thing) )).

%! consults(?Judgement, ?Pattern) is nondet.
%  True if legal, terminal or goal may test a state fact that fits Pattern.
consults(Judgement, Pattern) :-
    judgement(Judgement, _),
    underlies(relation(Judgement), Rule),
    premise(Rule, _, true(Tested)),
    (   position(Tested, Token, _), convention(blankToken(Token))
    ->  functor(Tested, P, _), Pattern =.. [P, var(1), var(2), var(3)]
    ;   Pattern = Tested
    ).

%! ignores(?Judgement, ?Thing) is nondet.
%  True if legal, terminal or goal cannot depend on where Thing is.
ignores(Judgement, Thing) :-
    member(Judgement, [legal, terminal, goal]),
    \+ convention(blankToken(_)),
    thing(Thing),
    \+ ( underlies(relation(Judgement), Rule), placeTest(Rule, Who, _), couldBe(Rule, Who, Thing) ).

couldBe(_, Thing, Thing).
couldBe(Rule, Who, Thing) :-
    Who = var(_),
    \+ ( premise(Rule, pos, Atom), argument(Atom, _, Who), nameOf(Atom, P), staticPredicate(P),
         \+ concludes(P, _, _), \+ describes(Atom, Who, Thing) ).

judgement(legal, legal(Action)) :- action(Action).
judgement(Judgement, relation(Judgement)) :- member(Judgement, [legal, terminal, goal]).
