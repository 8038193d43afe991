/* Items: how they are taken, and what holding them is good for.

   Public: takingAction/1, touchedBy/2, possessionPred/1, acquirable/2, enabledBy/2, aidedBy/2,
      equipment/1, guardsAgainst/2.
*/

:- table takingAction/1, touchedBy/2, possessionPred/1, acquirable/2, enabledBy/2, aidedBy/2.
:- table equipment/1, guardsAgainst/2.

%! takingAction(?Action) is nondet.
%  True if Action picks up what lies where the avatar stands, or what it names.
takingAction(Action) :- takes(Action, _).

takes(Action, Thing) :-
    effectRule(Rule, Action, Move),
    \+ argument(Move, 2, _),
    ( restsOn(Rule, Below) ; underlies(legal(Action), Below) ),
    sharesCell(Below, Thing),
    \+ agent(Thing),
    ( \+ anchored(Thing) ; namedInState(Thing) ).
takes(Action, Thing) :-
    effectRule(Rule, Action, Move),
    Move =.. [_, Who],
    rule(Rule, next(Fluent)),
    \+ position(Fluent, _, _),
    argument(Fluent, _, Who),
    rule(Legal, legal(_, Offer)),
    Offer =.. [Action, Named],
    placed(Legal, Named),
    typed(Legal, Named, Thing),
    \+ agent(Thing),
    \+ anchored(Thing).

sharesCell(Rule, Thing) :-
    avatar(Avatar),
    premise(Rule, pos, true(Here)), position(Here, Avatar, Cell),
    premise(Rule, pos, true(There)), position(There, Who, Cell),
    thing(Thing),
    covers(Rule, Who, Thing).

%! touchedBy(?Thing, ?Means) is nondet.
%  True if what Thing affords comes not on entering its cell, but by a taking action or, where
%  Means is `standing`, in the turn after.
touchedBy(Thing, Action) :- takes(Action, Thing).
touchedBy(Thing, standing) :-
    statePredicate(P),
    underlies(next(P), Rule),
    sharesCell(Rule, Thing),
    watchedBy(Rule, Thing),
    \+ agent(Thing),
    \+ takes(_, Thing),
    \+ metOnEntry(Thing),
    \+ ( effectRule(Above, _, _), restsOn(Above, Rule) ).

metOnEntry(Thing) :-
    placeTest(Rule, Who, cell(X, Y)),
    covers(Rule, Who, Thing),
    \+ ( rule(Rule, Head), mentions(Head, X), mentions(Head, Y) ),
    premise(Rule, pos, Atom),
    mentions(Atom, X),
    movementAction(Action),
    ( Atom = does(_, _) ; nameOf(Atom, P), needs(relation(P), action(Action)) ).

%! enabledBy(?Action, ?Item) is nondet.
%  True if the legality of Action tests a changing fact about Item.
enabledBy(Action, Item) :- action(Action), asksFor(legal(Action), Item, _).

%! aidedBy(?Action, ?Fluent) is nondet.
%  True if what Action does depends on Fluent, a changing fact about a particular kind of item.
aidedBy(Action, Fluent) :-
    effectRule(Rule, Action, Move),
    \+ takingAction(Action),
    holdingTest(Rule, Who, Fluent),
    \+ mentions(Move, Who).

effectRule(Rule, Action, Move) :-
    premise(Rule, Sign, does(_, Move)),
    Sign \= neg,
    nameOf(Move, Action),
    \+ movementAction(Action).

holdingTest(Rule, Who, Fluent) :-
    possessionTest(Rule, Who, Tested),
    typed(Rule, Who, Item),
    portable(Item),
    about(Item, Who, Tested, Fluent).

possessionTest(Rule, Who, Tested) :-
    premise(Rule, _, true(Tested)),
    nameOf(Tested, P),
    possessionPred(P),
    ( argument(Tested, _, Who) ; flagFor(Tested, Who) ).

%! flagFor(+Fact, ?Item) is semidet.
%  True if Fact names nothing, and depends on where just one item lies.
flagFor(Fact, Item) :-
    \+ ( argument(Fact, _, Argument), \+ avatar(Argument) ),
    nameOf(Fact, P),
    \+ peril(P, _),
    findall(Thing, sensitiveTo(P, Thing), [Item]),
    portable(Item).

about(Item, Who, Tested, Fluent) :- replaced(Who, Item, Tested, Fluent), \+ mentions(Fluent, var(_)).

%! acquirable(?Item, ?Fluent) is nondet.
%  True if legality, an effect or the end of the game tests Fluent, a changing fact about Item.
acquirable(Item, Fluent) :- judgement(_, Topic), asksFor(Topic, Item, Fluent).
acquirable(Item, Fluent) :-
    ( aidedBy(_, Fluent) ; equipment(Fluent) ),
    ( argument(Fluent, _, Item) ; flagFor(Fluent, Item) ),
    portable(Item).

asksFor(Topic, Item, Fluent) :-
    underlies(Topic, Rule),
    possessionTest(Rule, Who, Tested),
    portable(Item),
    standsFor(Rule, Who, Item),
    about(Item, Who, Tested, Fluent).

standsFor(Rule, Who, Item) :- typed(Rule, Who, Item).
standsFor(Rule, Who, Item) :-
    Who = var(_),
    \+ typed(Rule, Who, _),
    \+ rulesOut(Rule, Who, Item).

%! possessionPred(?P) is nondet.
%  True if P names items, and depends on where they lie.
possessionPred(P) :-
    sensitiveTo(P, Item),
    portable(Item),
    \+ ggpQuantityPred(P),
    nextRule(P, Rule, Fluent),
    argument(Fluent, _, Who),
    typed(Rule, Who, Item).
possessionPred(P) :- nextRule(P, _, Fluent), flagFor(Fluent, _).
possessionPred(P) :-
    takes(Action, _),
    effectRule(Rule, Action, Move),
    nextRule(P, Rule, Fluent),
    \+ spatialLocationPred(P),
    argument(Move, _, Who),
    argument(Fluent, _, Who).

%! equipment(?Fluent) is nondet.
%  True if what meeting a thing does depends on Fluent, which says that a particular kind of item
%  is held.
equipment(Fluent) :-
    statePredicate(P),
    \+ possessionPred(P),
    \+ tallyPred(P),
    ( spatialLocationPred(P) -> true ; once(( sensitiveTo(P, Thing), \+ portable(Thing) )) ),
    underlies(next(P), Rule),
    \+ effectRule(Rule, _, _),
    holdingTest(Rule, _, Fluent).

%! guardsAgainst(?Fluent, ?Thing) is nondet.
%  True if Fluent is equipment, and one rule weighs both it and where Thing is.
guardsAgainst(Fluent, Thing) :-
    equipment(Fluent),
    holdingTest(Test, _, Fluent),
    ( Rule = Test ; calls(Rule, Test) ),
    premise(Rule, pos, Atom),
    watchesThrough(Rule, Atom, Thing),
    \+ portable(Thing).
