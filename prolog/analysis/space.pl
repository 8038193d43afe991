/* The board and the things on it.

   Public: spatialLocationPred/1, avatar/1, pieceMovingGame/1, markingGame/1, entity/1, token/1,
   agent/1, fixture/1, portable/1, anchored/1, scenery/1, entityAttribute/2.
*/

:- table spatialLocationPred/1, avatar/1, pieceMovingGame/1, markingGame/1, entity/1, token/1.
:- table agent/1, fixture/1, portable/1, anchored/1, scenery/1, entityAttribute/2.

%! spatialLocationPred(?P) is semidet.
%  True if P(Entity, X, Y) puts Entity in a cell.
spatialLocationPred(P) :- convention(spatialLocationPred(P)).

%! avatar(?Avatar) is semidet.
%  True if Avatar is the entity that the player moves.
avatar(Avatar) :- convention(avatar(Avatar)).

%! position(+Fluent, ?Entity, ?Cell) is semidet.
%  True if Fluent puts Entity at Cell, a term cell(X, Y).
position(Fluent, Entity, cell(X, Y)) :- spatialLocationPred(P), Fluent =.. [P, Entity, X, Y].

located(Entity) :- initially(Fluent), position(Fluent, Entity, _).

%! entity(?Entity) is nondet.
%  True if Entity starts on the board.
entity(Entity) :- located(Entity).

%! token(?Thing) is nondet.
%  True if Thing is in several cells at once, as one symbol for all the water is.
token(Thing) :-
    located(Thing),
    findall(Cell, ( initially(Fluent), position(Fluent, Thing, Cell) ), [_, _|_]).

thing(Thing) :- located(Thing), \+ avatar(Thing).

placeRule(Rule, Who, Cell) :- rule(Rule, next(Fluent)), position(Fluent, Who, Cell).

placeTest(Rule, Who, Cell) :- premise(Rule, _, true(Fluent)), position(Fluent, Who, Cell).

%! agent(?Thing) is nondet.
%  True if Thing can move by itself.
agent(Thing) :-
    placeRule(Rule, Who, Cell),
    once(mentions(Cell, var(_))),
    \+ placeTest(Rule, _, Cell),
    typed(Rule, Who, Thing),
    thing(Thing),
    \+ leftBehind(Rule).

leftBehind(Rule) :- premise(Rule, pos, does(_, Move)), nameOf(Move, Action), \+ movementAction(Action).

%! fixture(?Thing) is nondet.
%  True if Thing neither moves nor can be taken.
fixture(Thing) :- thing(Thing), \+ agent(Thing), \+ portable(Thing).

%! portable(?Thing) is nondet.
%  True if Thing lies still and can be taken: it can leave the board, and is no danger or barrier
%  that is merely destroyed, or else the state names it once the avatar has been there.
portable(Thing) :-
    thing(Thing),
    \+ agent(Thing),
    \+ anchored(Thing),
    ( namedInState(Thing) -> true ; \+ inTheWay(Thing), \+ placeConjunct(_, Thing) ).
portable(Thing) :-
    anchored(Thing),
    \+ agent(Thing),
    \+ inTheWay(Thing),
    \+ placeConjunct(_, Thing),
    ( stateNames(Rule, P, Thing) ; nextRule(P, Rule, P), watchedBy(Rule, Thing), \+ weighs(terminal, P, _) ),
    sensitiveTo(P, Thing),
    \+ ( restsOn(Rule, Below), effectRule(Below, Action, _), \+ takingAction(Action) ).

inTheWay(Thing) :- endangeredBy(P, Thing), \+ refills(P, Thing).
inTheWay(Thing) :- bars(Thing).

%! refills(+P, +Thing) is semidet.
%  True if a rule that makes the quantity P rise, and not fall, asks where Thing is.
refills(P, Thing) :-
    changeRule(P, Rule, 1),
    \+ changeRule(P, Rule, -1),
    premise(Rule, pos, Atom),
    watchesThrough(Rule, Atom, Thing).

bars(Thing) :- movementAction(Action), watches(legal(Action), Thing).
bars(Thing) :- avatarRule(Rule), restsOn(Rule, Below), watchedBy(Below, Thing).

%! anchored(?Thing) is nondet.
%  True if a rule keeps Thing in its cell whatever happens.
anchored(Thing) :-
    placeRule(Rule, Who, Cell),
    placeTest(Rule, Who, Cell),
    thing(Thing),
    covers(Rule, Who, Thing),
    \+ ( premise(Rule, Sign, Atom), \+ ( Atom = true(Fluent), position(Fluent, Who, Cell) ),
         mayRemove(Sign, Atom, Who, Thing) ).

covers(Rule, Who, Thing) :- typed(Rule, Who, Thing).
covers(Rule, Who, Thing) :-
    Who = var(_),
    \+ typed(Rule, Who, _),
    \+ premise(Rule, pos, distinct(Who, Thing)),
    \+ premise(Rule, pos, distinct(Thing, Who)).

mayRemove(Sign, Atom, Who, Thing) :-
    ( Atom = true(_) ; Atom = does(_, _) ; dependsOnPlay(Atom) ),
    \+ ( Sign = neg, restricts(Atom, Who, _), \+ restricts(Atom, Who, Thing) ).

namedInState(Thing) :- stateNames(_, _, Thing).

stateNames(Rule, P, Thing) :-
    nextRule(P, Rule, Fluent),
    \+ spatialLocationPred(P),
    \+ ggpQuantityPred(P),
    argument(Fluent, _, Who),
    typed(Rule, Who, Thing).

%! scenery(?Thing) is nondet.
%  True if Thing is in many cells, and nothing but getting about depends on it.
scenery(Thing) :-
    token(Thing),
    \+ agent(Thing),
    \+ concerns(_, Thing),
    \+ affects(_, Thing),
    ( bars(Thing) -> true ; \+ sensitiveTo(_, Thing) ).

%! description(?P, ?Thing, ?Fact) is nondet.
%  True if Fact, of the predicate P, says something lasting about Thing.
description(P, Thing, Fact) :-
    ( staticFact(P, Fact) ; attributePred(P), initialFluent(P, Fact) ),
    argument(Fact, _, Thing),
    atom(Thing),
    located(Thing).

%! entityAttribute(?Thing, ?Attribute) is nondet.
%  True if Thing has Attribute: a description with `it` in Thing's place, or its bare predicate.
%  Things with the same attributes are of one kind. A description that no rule reads is no attribute.
entityAttribute(Thing, Attribute) :-
    description(P, Thing, Fact),
    once(( premise(_, _, Atom), nameOf(Atom, P) )),
    \+ ( argument(Fact, _, N), integer(N), \+ influences(P, _) ),
    ( Attribute = P ; replaced(Thing, it, Fact, Attribute) ).
entityAttribute(Thing, named(Thing)) :- thing(Thing), \+ description(_, Thing, _).
entityAttribute(Thing, named(Thing)) :- singledOut(Thing).

singledOut(Thing) :-
    ( premise(_, _, Atom) ; rule(_, Atom), Atom \= init(_) ),
    mentions(Atom, Thing),
    thing(Thing).

%! pieceMovingGame(?Means) is nondet.
%  True if the game conserves its tokens: Means is the action that moves the avatar, or a
%  predicate whose cells pass their contents on.
pieceMovingGame(Action) :- movementAction(Action).
pieceMovingGame(P) :-
    cellPred(P),
    nextRule(P, Rule, To), To =.. [_, X, Y, Token],
    premise(Rule, pos, true(From)), From =.. [P, X0, Y0, Token],
    cell(X, Y) \= cell(X0, Y0).

%! markingGame(?P) is nondet.
%  True if play adds marks to the cells that P describes.
markingGame(P) :- cellPred(P), \+ pieceMovingGame(P).

cellPred(P) :-
    \+ avatar(_),
    statePredicate(P),
    ggpArity(P, 3),
    needs(next(P), action(_)),
    once(( initialFluent(P, A), A =.. [_, X, Y, _], initialFluent(P, B), B =.. [_, X, Y1, _], Y \= Y1 )).
