/* How a game writes its world: which facts are positions, which of them is the avatar's, and which
   are the map. The answers drive the lens that rewrites the game for every other theory.

   Public: coordinateFluents/2, avatarIn/2, placesBy/4, blankToken/1, fixedThing/1, landmarkCell/2, namesCell/3,
   mapMark/3, mapLink/5.

   By now coordinates are numbers, cells are two arguments, and constant fluents are plain facts.
   An index of 0 stands for an entity that the predicate itself names, as in (gold 3 4).
*/

:- table avatarIn/2, placesBy/4, blankToken/1, fixedThing/1, landmarkCell/2, namesCell/3.
:- table coordinateFluents/2, mapMark/3, mapLink/5.

%! coordinateFluents(?X, ?Y) is semidet.
%  True if the game has no position but two numbers, each of which some moves step up and others
%  down, and which a rule tests together.
coordinateFluents(X, Y) :-
    \+ avatarIn(_, _),
    findall(P, steppedBothWays(P), Found),
    sort(Found, [First, Second]),
    once(( premise(Rule, pos, true(A)), nameOf(A, First), premise(Rule, pos, true(B)), nameOf(B, Second),
           \+ rule(Rule, legal(_, _)), \+ rule(Rule, next(_)) )),
    X-Y = First-Second.

steppedBothWays(P) :-
    initialFluent(P, Fluent),
    Fluent =.. [_, N],
    integer(N),
    once(( changeRule(P, Up, 1), premise(Up, pos, does(_, _)),
           changeRule(P, Down, -1), Down \= Up, premise(Down, pos, does(_, _)),
           \+ ( member(Rule, [Up, Down]), premise(Rule, pos, true(Other)), \+ nameOf(Other, P),
                rule(Rule, next(Head)), arg(1, Head, New), mentions(Other, New) ) )).

%! avatarIn(?P, ?Avatar) is semidet.
%  True if facts of P give the position of Avatar, the entity that the player moves.
avatarIn(P, Avatar) :-
    once(likelyAvatar(Found, Token)),
    P = Found,
    ( Token = itself -> once(role(Avatar)) ; Avatar = Token ).

likelyAvatar(P, Token) :- steered(P, Token), role(Token).
likelyAvatar(P, Token) :- steered(P, Token), underlies(relation(legal), Rule), locates(Rule, P, Token).
likelyAvatar(P, Token) :- steered(P, Token), \+ follows(P, Token).
likelyAvatar(P, Token) :- steered(P, Token).

%! steered(?P, ?Token) is nondet.
%  True if P has Token in just one cell at the start, and a move can put it in another.
steered(P, Token) :-
    startsIn(P, Token, _),
    findall(Cell, startsIn(P, Token, Cell), [_]),
    once(( shiftRule(P, Token, Rule), restsOn(Rule, Below), reads(Below, action(_)) )).

startsIn(P, Token, Cell) :- initialFluent(P, Fluent), shape(Fluent, E, X, Y), parts(Fluent, E, X, Y, Token, Cell).

shape(Fact, 0, 1, 2) :- Fact =.. [_, X, Y], integer(X), integer(Y).
shape(Fact, E, X, Y) :-
    functor(Fact, _, 3),
    member([E, X, Y], [[1, 2, 3], [3, 1, 2], [2, 1, 3]]),
    arg(E, Fact, Entity), atom(Entity),
    arg(X, Fact, Column), integer(Column),
    arg(Y, Fact, Row), integer(Row).

parts(Fact, E, X, Y, Token, cell(Column, Row)) :-
    ( E = 0 -> functor(Fact, _, 2), Token = itself ; functor(Fact, _, 3), arg(E, Fact, Token) ),
    arg(X, Fact, Column),
    arg(Y, Fact, Row).

firstShape(P, E, X, Y) :- once(( initialFluent(P, Fluent), shape(Fluent, E0, X0, Y0) )), [E, X, Y] = [E0, X0, Y0].

shiftRule(P, Token, Rule) :-
    firstShape(P, E, X, Y),
    nextRule(P, Rule, Fluent),
    parts(Fluent, E, X, Y, Who, Cell),
    mayBe(Rule, Who, Token),
    mentions(Cell, var(_)),
    \+ premise(Rule, pos, true(Fluent)).

mayBe(_, Token, Token).
mayBe(Rule, Who, Token) :- Who = var(_), role(Token), valueOf(Rule, Who, Token).
mayBe(Rule, Who, Token) :- Who = var(_), role(Token), premise(Rule, pos, Test), member(Test, [role(Who), does(Who, _)]).

locates(Rule, P, Token) :- locatesAt(Rule, P, Token, _).

locatesAt(Rule, P, Token, Cell) :-
    firstShape(P, E, X, Y),
    premise(Rule, _, true(Fluent)),
    nameOf(Fluent, P),
    parts(Fluent, E, X, Y, Token, Cell).

follows(P, Token) :-
    shiftRule(P, Token, Rule),
    restsOn(Rule, Below),
    steered(Q, Other),
    Q-Other \= P-Token,
    locates(Below, Q, Other).

%! cellSlots(?P, ?X, ?Y) is nondet.
%  True if the arguments X and Y of the predicate or action P hold a cell: rules join them, as a
%  pair, to the avatar's coordinates.
cellSlots(P, X, Y) :- avatarIn(P, _), firstShape(P, _, X, Y).
cellSlots(Q, I, J) :-
    cellPair(Rule, A, B),
    writes(Rule, Form),
    argument(Form, I, A),
    argument(Form, J, B),
    I \= J,
    nameOf(Form, Q),
    \+ member(Q, [distinct, +, -, *, /, <, >, <=, >=]),
    \+ ordinalRelation(Q),
    \+ ( functor(Form, _, Arity), Arity > 3, abs(I - J) > 1 ).

cellPair(Rule, A, B) :-
    cellSlots(P, X, Y),
    written(P, Rule, Form),
    argument(Form, X, A), A = var(_),
    argument(Form, Y, B), B = var(_).

written(P, Rule, Form) :- writes(Rule, Form), nameOf(Form, P).

writes(Rule, Form) :- ( rule(Rule, Atom) ; premise(Rule, _, Atom) ), unwrapped(Atom, Form).

unwrapped(Atom, Form) :-
    (   member(Atom, [true(Inner), next(Inner), init(Inner), does(_, Inner), legal(_, Inner)])
    ->  Form = Inner
    ;   Form = Atom
    ).

%! placesBy(?P, ?Entity, ?X, ?Y) is nondet.
%  True if facts of P put things in cells, with the thing and its coordinates at these indexes.
placesBy(P, E, X, Y) :- avatarIn(P, _), firstShape(P, E, X, Y).
placesBy(P, E, X, Y) :-
    oneCell(P, E, X, Y),
    ( statePredicate(P) -> \+ shadows(P) ; once(( fixedThing(Fact), nameOf(Fact, P) )) ).

oneCell(P, E, X, Y) :-
    cellSlots(P, X, Y),
    \+ defines(_, relation(P)),
    once(written(P, _, Form)),
    functor(Form, _, Arity),
    ( Arity = 2 -> E = 0 ; Arity = 3, E is 6 - X - Y ),
    \+ ( ( initialFluent(P, Fact) ; staticFact(P, Fact) ), E > 0, arg(E, Fact, N), integer(N) ).

%! shadows(+P) is semidet.
%  True if P gives a second cell to something that the avatar's predicate places.
shadows(P) :- avatarIn(Own, _), P \= Own, startsIn(P, Token, _), Token \= itself, startsIn(Own, Token, _).

%! blankToken(?Token) is nondet.
%  True if Token fills each empty cell of a board that lists the contents of all its cells.
blankToken(Token) :-
    placesBy(P, E, _, _),
    E > 0,
    listsEveryCell(P),
    aggregate_all(max(Count, Filler), fills(P, E, Filler, Count), max(_, Token)).

listsEveryCell(P) :-
    aggregate_all(set(Cell), startsIn(P, _, Cell), Cells),
    aggregate_all(set(X), member(cell(X, _), Cells), Columns),
    aggregate_all(set(Y), member(cell(_, Y), Cells), Rows),
    length(Cells, Count), length(Columns, Width), length(Rows, Height),
    Count >= 9,
    Count * 4 >= Width * Height * 3.

fills(P, E, Token, Count) :-
    nextRule(P, Rule, Fluent),
    arg(E, Fluent, Token),
    atom(Token),
    \+ premise(Rule, pos, true(Fluent)),
    aggregate_all(count, startsIn(P, Token, _), Count),
    Count > 1.

%! fixedThing(?Fact) is nondet.
%  True if the plain Fact puts something in a cell that matters for more than getting about.
fixedThing(Fact) :-
    oneCell(P, E, X, Y),
    staticFact(P, Fact),
    parts(Fact, E, X, Y, Token, _),
    matters(P, E, Token).

matters(P, E, Token) :-
    \+ namesWay(P, Token),
    \+ underfoot(P, E, Token),
    once(( written(P, Rule, Test), tests(Test, E, Token), \+ negates(Rule, Test),
           ( movementRule(Rule) -> isConditional(Rule) ; hasConsequence(Rule) ) )).

isConditional(Rule) :- premise(Rule, _, true(Fluent)), nameOf(Fluent, P), \+ cellSlots(P, _, _).

hasConsequence(Rule) :- member(Judgement, [goal, terminal]), underlies(relation(Judgement), Rule).
hasConsequence(Rule) :- once(likelyAvatar(P, Token)), locates(Rule, P, Token).
hasConsequence(Rule) :- statePredicate(P), \+ cellSlots(P, _, _), underlies(next(P), Rule).

negates(Rule, Test) :- premise(Rule, neg, Test), \+ underlies(relation(goal), Rule).

tests(Test, E, Token) :- ( E = 0 -> true ; arg(E, Test, Who), ( Who = Token ; Who = var(_) ) ).

underfoot(P, E, Token) :-
    oneCell(P, E, X, Y),
    findall(Cell, ( staticFact(P, Fact), parts(Fact, E, X, Y, Token, Cell) ), Cells),
    length(Cells, Count), Count > 8,
    avatarStart(Start),
    member(Start, Cells).

avatarStart(Cell) :- once(likelyAvatar(P, Token)), startsIn(P, Token, Cell).

%! movementRule(?Rule) is nondet.
%  True if Rule takes part in saying where the avatar goes, or which of its moves are legal.
movementRule(Rule) :- steeringRule(Rule).
movementRule(Rule) :- steeringAction(Action), underlies(legal(Action), Rule).

steeringRule(Rule) :- once(likelyAvatar(P, Token)), shiftRule(P, Token, Top), restsOn(Top, Rule).

steeringAction(Action) :-
    steeringRule(Rule),
    premise(Rule, pos, does(_, Move)),
    actionOf(Rule, Move, Action),
    \+ ( once(likelyAvatar(P, Token)), locatesAt(Rule, P, Token, cell(X, Y)), rule(Rule, Head),
         mentions(Head, X), mentions(Head, Y), \+ ( mentions(Head, var(N)), \+ member(var(N), [X, Y]) ) ).

namesWay(P, Token) :-
    steeringRule(Rule),
    (   premise(Rule, _, does(_, Move)), mentions(Move, Token)
    ;   rule(Rule, Head), functor(Head, _, Arity), Arity > 2, argument(Head, _, Token)
    ;   reads(Rule, relation(Q)), Q \= P, staticFact(Q, Fact), functor(Fact, _, Arity), Arity > 2,
        argument(Fact, _, Token)
    ).

%! landmarkCell(?X, ?Y) is nondet.
%  True if a rule asks whether the avatar is in this very cell. It is given a name, like a thing.
landmarkCell(X, Y) :-
    once(likelyAvatar(P, Token)),
    firstShape(P, E, I, J),
    premise(Rule, pos, true(Fluent)),
    nameOf(Fluent, P),
    parts(Fluent, E, I, J, Token, cell(X, Y)),
    integer(X), integer(Y),
    \+ movementRule(Rule).

%! namesCell(?Action, ?X, ?Y) is nondet.
%  True if moves of Action name a cell by the arguments at X and Y.
namesCell(Action, X, Y) :- action(Action), \+ statePredicate(Action), cellSlots(Action, X, Y).

%! mapMark(?Mark, ?X, ?Y) is nondet.
%  True if the cell bears Mark, on which the avatar's next cell depends though no move's legality
%  does. Only play can tell whether it is a wall, one side of a wall, or floor.
mapMark(Mark, Column, Row) :-
    hiddenMap(P),
    oneCell(P, E, X, Y),
    ( staticFact(P, Fact) ; blankToken(_), initialFluent(P, Fact) ),
    parts(Fact, E, X, Y, Token, cell(Column, Row)),
    ( statePredicate(P) -> wallLike(P, E, Token) ; \+ fixedThing(Fact) ),
    ( E = 0 -> Mark = P ; Mark =.. [P, Token] ).

wallLike(P, E, Token) :-
    \+ blankToken(Token),
    aggregate_all(count, startsIn(P, Token, _), Count),
    Count > 3,
    \+ ( written(P, Rule, Test), arg(E, Test, Token), \+ steeringRule(Rule), \+ rule(Rule, next(Test)) ).

%! mapLink(?P, ?X1, ?Y1, ?X2, ?Y2) is nondet.
%  True if such a fact joins two cells: a wall between them, or a passage.
mapLink(P, X1, Y1, X2, Y2) :-
    hiddenMap(P),
    cellSlots(P, I, J),
    cellSlots(P, K, L),
    max(I, J) < min(K, L),
    staticFact(P, Fact),
    arg(I, Fact, X1), arg(J, Fact, Y1), arg(K, Fact, X2), arg(L, Fact, Y2),
    integer(X1), integer(Y1), integer(X2), integer(Y2).

hiddenMap(P) :-
    steeringRule(Rule),
    written(P, Rule, _),
    \+ ( steeringAction(Action), underlies(legal(Action), Below), written(P, Below, _) ).
