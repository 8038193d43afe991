/* The board: coordinates, the avatar, its movement, and the things around it.

   Public: spatialLocationPred/1, locationArguments/4, avatar/1, movementAction/1,
   pieceMovingGame/1, markingGame/1, entity/1, agent/1, fixture/1, portable/1,
   entityAttribute/2, neighbourTest/4, standpoint/3, occupied/1.
*/

:- table locationArguments/4, avatar/1, movementAction/1, pieceMovingGame/1, markingGame/1.
:- table entity/1, agent/1, fixture/1, portable/1, entityAttribute/2, neighbourTest/4.
:- table standpoint/3, occupied/1.

%! locationArguments(?P, ?Entity, ?X, ?Y) is semidet.
%  True if P places entities on a grid, with the entity and its coordinates at these indexes.
locationArguments(P, E, X, Y) :- once(placesAvatar(P, E, X, Y, _)).

%! avatar(?Avatar) is semidet.
%  True if Avatar is the entity that the player moves.
avatar(Avatar) :- once(placesAvatar(_, _, _, _, Found)), Avatar = Found.

placesAvatar(P, E, X, Y, Avatar) :- places(P, E, X, Y, Avatar), role(Avatar).
placesAvatar(P, E, X, Y, Avatar) :-
    places(P, E, X, Y, Avatar),
    nextRule(P, Rule, Fluent),
    arg(E, Fluent, Avatar),
    arg(X, Fluent, var(_)),
    \+ premise(Rule, pos, true(Fluent)),
    restsOn(Rule, Below),
    reads(Below, action(_)).

places(P, E, X, Y, Entity) :-
    initialFluent(P, Fluent),
    functor(Fluent, _, 3),
    \+ constantPred(P),
    member([E, X, Y], [[1, 2, 3], [3, 1, 2], [2, 1, 3]]),
    arg(E, Fluent, Entity), atom(Entity),
    arg(X, Fluent, Column), integer(Column),
    arg(Y, Fluent, Row), integer(Row),
    \+ ( initialFluent(P, Other), arg(E, Other, Entity), Other \= Fluent ).

%! spatialLocationPred(?P) is semidet.
spatialLocationPred(P) :- locationArguments(P, _, _, _).

%! position(+Fluent, ?Entity, ?Cell) is semidet.
%  True if Fluent puts Entity at Cell, a term cell(X, Y).
position(Fluent, Entity, cell(Column, Row)) :-
    locationArguments(P, E, X, Y),
    functor(Fluent, P, 3),
    arg(E, Fluent, Entity),
    arg(X, Fluent, Column),
    arg(Y, Fluent, Row).

located(Entity) :- initially(Fluent), position(Fluent, Entity, _).

%! entity(?Entity) is nondet.
%  True if Entity starts on the board.
entity(Entity) :- located(Entity).

thing(Thing) :- located(Thing), \+ avatar(Thing).

placeRule(Rule, Who, Cell) :- rule(Rule, next(Fluent)), position(Fluent, Who, Cell).

placeTest(Rule, Who, Cell) :- premise(Rule, _, true(Fluent)), position(Fluent, Who, Cell).

%! movementAction(?Action) is nondet.
%  True if the avatar's next position depends on Action.
movementAction(Action) :- avatarRule(Rule), restsOn(Rule, Below), reads(Below, action(Action)).

avatarRule(Rule) :- avatar(Avatar), placeRule(Rule, Avatar, _).
avatarRule(Rule) :- avatar(Avatar), \+ placeRule(_, Avatar, _), placeRule(Rule, var(_), _).

%! agent(?Thing) is nondet.
%  True if Thing can move by itself.
agent(Thing) :-
    placeRule(Rule, Who, Cell),
    Cell = cell(var(_), _),
    \+ placeTest(Rule, _, Cell),
    typed(Rule, Who, Thing),
    thing(Thing).

%! fixture(?Thing) is nondet.
%  True if Thing neither moves nor can be taken.
fixture(Thing) :- thing(Thing), \+ agent(Thing), \+ portable(Thing).

%! portable(?Thing) is nondet.
%  True if Thing lies still and can leave the board, and is not a danger that is merely destroyed.
portable(Thing) :-
    thing(Thing),
    \+ agent(Thing),
    \+ anchored(Thing),
    \+ ( influencedBy(_, 'GameDistanceFn'(_, Thing)), \+ namedInState(Thing) ).

anchored(Thing) :-
    placeRule(Rule, Who, Cell),
    placeTest(Rule, Who, Cell),
    \+ ( restsOn(Rule, Below), reads(Below, action(_)) ),
    typed(Rule, Who, Thing).

namedInState(Thing) :-
    nextRule(P, Rule, Fluent),
    \+ spatialLocationPred(P),
    \+ ggpQuantityPred(P),
    argument(Fluent, _, Who),
    typed(Rule, Who, Thing).

%! description(?P, ?Thing, ?Fact) is nondet.
%  True if Fact, of the predicate P, says something lasting about Thing.
description(P, Thing, Fact) :-
    ( staticFact(P, Fact) ; attributePred(P), initialFluent(P, Fact) ),
    argument(Fact, _, Thing),
    located(Thing).

%! entityAttribute(?Thing, ?Attribute) is nondet.
%  True if Thing has Attribute: a description with `it` in Thing's place, or its bare predicate.
%  Things with the same attributes are of one kind.
entityAttribute(Thing, Attribute) :-
    description(P, Thing, Fact),
    \+ ( argument(Fact, _, N), integer(N), \+ influences(P, _) ),
    ( Attribute = P ; replaced(Thing, it, Fact, Attribute) ).
entityAttribute(Thing, named(Thing)) :- thing(Thing), \+ description(_, Thing, _).
entityAttribute(Thing, named(Thing)) :- singledOut(Thing).

singledOut(Thing) :- ( premise(_, _, Atom) ; rule(_, Atom), Atom \= init(_) ), mentions(Atom, Thing), thing(Thing).

%! neighbourTest(?Move, ?Test, ?From, ?To) is nondet.
%  True if Move is legal only when Test relates the avatar's cell From to another cell, To.
neighbourTest(Move, Test, cell(X, Y), cell(ToX, ToY)) :-
    movementAction(Action),
    defines(Rule, legal(Action)),
    rule(Rule, legal(_, Move)),
    avatar(Avatar),
    ( placeTest(Rule, Avatar, cell(X, Y)) -> true ; X = var(1000), Y = var(1001) ),
    premise(Rule, pos, Test),
    Test \= true(_),
    findall(Var, ( argument(Test, _, Var), Var = var(_), \+ member(Var, [X, Y]),
                   \+ mentions(Move, Var) ), [ToX, ToY]).

%! standpoint(+Cell, -Actual, -Imagined) is semidet.
%  True if Imagined would put the avatar, which the initial fact Actual places, in Cell.
standpoint(Cell, Actual, Imagined) :-
    avatar(Avatar),
    initially(Actual),
    position(Actual, Avatar, _),
    position(Imagined, Avatar, Cell).

%! occupied(?Cell) is nondet.
%  True if some entity starts in Cell.
occupied(cell(X, Y)) :- initially(Fluent), position(Fluent, _, cell(X, Y)), integer(X), integer(Y).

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
