/* Qualitative influences: what can change what, in which direction, and what makes a move legal.

   Public: influences/2, influencedByAction/2, influencedBy/2, directionOfInfluence/2,
   vitalQuantity/1, sensitiveTo/2, affects/2, conditionOf/2, enabledBy/2, acquirable/2,
   linkedBy/3, actionArgument/3, aidedBy/2, equipment/1, consults/2.
*/

:- table influences/2, influencedByAction/2, influencedBy/2, directionOfInfluence/2.
:- table vitalQuantity/1, sensitiveTo/2, affects/2, conditionOf/2, enabledBy/2, acquirable/2.
:- table linkedBy/3, actionArgument/3, aidedBy/2, equipment/1, consults/2.

%! influences(?Cause, ?P) is nondet.
%  True if the next facts of the state predicate P depend on another predicate's facts.
influences(Cause, P) :- statePredicate(P), basis(next(P), Cause), Cause \= P.

basis(Topic, P) :- needs(Topic, fluent(P)), \+ constantPred(P).
basis(Topic, P) :- needs(Topic, relation(P)), staticPredicate(P), \+ numberTable(P).

%! influencedByAction(?P, ?Action) is nondet.
%  True if the next facts of P depend on whether Action is taken.
influencedByAction(P, Action) :- statePredicate(P), needs(next(P), action(Action)).

%! conditionOf(?P, ?Action) is nondet.
%  True if the legality of Action depends on P.
conditionOf(P, Action) :- action(Action), basis(legal(Action), P).

%! sensitiveTo(?P, ?Thing) is nondet.
%  True if the next facts of P depend on where Thing is.
sensitiveTo(P, Thing) :- statePredicate(P), \+ spatialLocationPred(P), watches(next(P), Thing).

watches(Topic, Thing) :- underlies(Topic, Rule), watchedBy(Rule, Thing).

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
%  True if Quantity is the avatar's or the game's, and the game can end when it runs out.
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
    ( integer(End) -> End < Start ; Start > 0 ).

%! influencedBy(?Quantity, ?Distance) is nondet.
%  True if a vital Quantity depends on the avatar's Distance from a thing.
influencedBy(Quantity, 'GameDistanceFn'(Avatar, Thing)) :-
    vitalQuantity(Quantity),
    arg(1, Quantity, P),
    sensitiveTo(P, Thing),
    avatar(Avatar).

%! directionOfInfluence(?P, ?Direction) is nondet.
%  True if some rule makes the quantity P rise ('PositiveChange') or fall ('NegativeChange').
directionOfInfluence(P, Direction) :-
    quantityArgument(P, I),
    nextRule(P, Rule, After), arg(I, After, New),
    premise(Rule, pos, true(Before)), nameOf(Before, P), arg(I, Before, Old),
    Old \= New,
    premise(Rule, pos, Link),
    linkSign(Link, Old, New, Sign),
    member(Sign-Direction, [1-'PositiveChange', (-1)-'NegativeChange']).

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
    argument(Head, I, A), typed(Rule, A, Thing),
    argument(Head, J, B), I < J, typed(Rule, B, Other).

%! enabledBy(?Action, ?Item) is nondet.
%  True if the legality of Action tests a changing fact about Item.
enabledBy(Action, Item) :- action(Action), asksFor(legal(Action), Item, _).

%! aidedBy(?Action, ?Fluent) is nondet.
%  True if what Action does depends on Fluent, a changing fact about a particular kind of item.
aidedBy(Action, Fluent) :-
    effectRule(Rule, Action, Move),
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
    argument(Tested, _, Who).

about(Item, Who, Tested, Fluent) :- replaced(Who, Item, Tested, Fluent), \+ mentions(Fluent, var(_)).

%! acquirable(?Item, ?Fluent) is nondet.
%  True if legality, an effect or the end of the game tests Fluent, a changing fact about Item.
acquirable(Item, Fluent) :- judgement(_, Topic), asksFor(Topic, Item, Fluent).
acquirable(Item, Fluent) :-
    ( aidedBy(_, Fluent) ; equipment(Fluent) ),
    argument(Fluent, _, Item),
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

%! equipment(?Fluent) is nondet.
%  True if a vital kind of quantity, or what stays on the board, depends on Fluent, which says
%  that a particular kind of item is held.
equipment(Fluent) :-
    ( vitalQuantity(Quantity), arg(1, Quantity, P) ; spatialLocationPred(P) ),
    underlies(next(P), Rule),
    \+ reads(Rule, action(_)),
    holdingTest(Rule, _, Fluent).

%! consults(?Judgement, ?Pattern) is nondet.
%  True if legal, terminal or goal may test a state fact that fits Pattern.
consults(Judgement, Pattern) :-
    judgement(Judgement, _),
    underlies(relation(Judgement), Rule),
    premise(Rule, _, true(Pattern)).

judgement(legal, legal(Action)) :- action(Action).
judgement(Judgement, relation(Judgement)) :- member(Judgement, [legal, terminal, goal]).
