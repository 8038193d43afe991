/* Winning and losing, and the conjuncts into which the goal falls.

   Public: winningCondition/1, losingCondition/1, goalConjunct/1, endsGame/1, concerns/2,
   placeConjunct/2.
*/

:- table winningCondition/1, losingCondition/1, goalConjunct/1, endsGame/1, concerns/2.
:- table placeConjunct/2.

%! winningCondition(?Condition) is nondet.
%  True if Condition gives a score of 100.
winningCondition(Condition) :- winningBody(_, Body), conjunction(Body, Condition).

winningBody(Rule, Body) :- rule(Rule, goal(_, 100)), body(Rule, Body).
winningBody(Rule, Body) :-
    rule(Rule, goal(_, Score)),
    Score = var(_),
    body(Rule, Written),
    replacedAll(Score, 100, Written, Body).

conjunction([Literal], Literal).
conjunction([A, B|Rest], Conjunction) :- Conjunction =.. [and, A, B|Rest].

%! losingCondition(?Condition) is nondet.
%  True if Condition ends the game, and no conjunct of the goal is among its causes.
losingCondition(Condition) :-
    rule(Rule, terminal),
    body(Rule, Body),
    \+ ( part(Rule, Body, Conjunct, _), goalConjunct(Conjunct) ),
    conjunction(Body, Condition).

%! goalConjunct(?Conjunct) is nondet.
%  True if Conjunct is an independent part of the first winning condition.
goalConjunct(Conjunct) :- goalPart(Conjunct, _).

goalPart(Conjunct, Source) :- once(winningBody(Rule, Body)), part(Rule, Body, Conjunct, Source).

%! part(+Rule, +Body, -Conjunct, -Source) is nondet.
%  True if Conjunct, written in the rule Source, shares no variable with the rest of Body.
%  A name for several such parts is opened up.
part(Rule, Body, Conjunct, Source) :-
    group(Body, Literals),
    (   Literals = [Name], bundle(Name, Inner, InnerBody)
    ->  part(Inner, InnerBody, Conjunct, Source)
    ;   conjunction(Literals, Conjunct), Source = Rule
    ).

bundle(Name, Rule, Body) :-
    nameOf(Name, P),
    findall(R, defines(R, relation(P)), [Rule]),
    rule(Rule, Name),
    \+ mentions(Name, var(_)),
    \+ needs(relation(P), relation(P)),
    body(Rule, Body),
    findall(Literals, group(Body, Literals), [_, _|_]).

group(Body, Literals) :-
    member(Seed, Body),
    findall(Literal, ( member(Literal, Body), linked(Body, Seed, Literal) ), Literals),
    once(( member(Changing, Literals), testsState(Changing) )).

linked(_, Literal, Literal).
linked(Body, Seed, Literal) :-
    linked(Body, Seed, Between),
    mentions(Between, var(N)),
    member(Literal, Body),
    mentions(Literal, var(N)).

testsState(Literal) :- mentions(Literal, true(_)).
testsState(Literal) :- relationIn(Literal, P), needs(relation(P), fluent(_)).

relationIn(Condition, P) :- mentions(Condition, Atom), nameOf(Atom, P), defines(_, relation(P)).

%! namedCondition(?P) is nondet.
%  True if the goal or a losing condition uses the derived relation P.
namedCondition(P) :- ( goalConjunct(C) ; losingCondition(C) ), relationIn(C, P).

%! endsGame(?Conjunct) is nondet.
%  True if the goal's Conjunct is also part of a condition that ends the game.
endsGame(Conjunct) :-
    rule(Rule, terminal),
    body(Rule, Body),
    part(Rule, Body, Conjunct, _),
    goalConjunct(Conjunct).

%! concerns(?Conjunct, ?Thing) is nondet.
%  True if the goal's Conjunct tests a state fact about Thing.
concerns(Conjunct, Thing) :-
    stateTest(Conjunct, Rule, Fluent),
    argument(Fluent, _, Who),
    typed(Rule, Who, Thing),
    thing(Thing).
concerns(Conjunct, Thing) :-
    goalConjunct(Conjunct),
    behind(Conjunct, Rule),
    premise(Rule, pos, Atom),
    argument(Atom, _, Who),
    testsState(Atom),
    typed(Rule, Who, Thing),
    thing(Thing).

concerns(Conjunct, Thing) :-
    stateTest(Conjunct, _, Fluent),
    nameOf(Fluent, P),
    weighs(win, P, 1),
    \+ ( argument(Fluent, _, Who), \+ integer(Who), \+ avatar(Who), \+ ggpQuantityPred(P) ),
    \+ ( vitalQuantity(Quantity), arg(1, Quantity, P) ),
    \+ peril(P, _),
    watches(next(P), Thing),
    \+ bars(Thing).

stateTest(Conjunct, Rule, Fluent) :- goalPart(Conjunct, Rule), mentions(Conjunct, true(Fluent)).
stateTest(Conjunct, Rule, Fluent) :-
    goalConjunct(Conjunct),
    behind(Conjunct, Rule),
    premise(Rule, _, true(Fluent)).

behind(Conjunct, Rule) :- relationIn(Conjunct, P), underlies(relation(P), Rule).

%! placeConjunct(?Conjunct, ?Thing) is nondet.
%  True if the goal's Conjunct asks the avatar to be where Thing is.
placeConjunct(Conjunct, Thing) :-
    avatar(Avatar),
    stateTest(Conjunct, Rule, Here), position(Here, Avatar, Cell),
    Conjunct \= not(_),
    stateTest(Conjunct, Rule, There), position(There, Who, Cell),
    typed(Rule, Who, Thing),
    thing(Thing).
