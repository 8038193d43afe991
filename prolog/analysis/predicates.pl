/* What kind of predicate each of a game's symbols is, and the genlPreds links that follow.

   Public: statePredicate/1, typePredicate/1, parameterPredicate/1, actionPrimitive/2,
   ggpQuantityPred/1, clockPred/1, the algebraic properties, and genlPreds/2.
*/

:- table statePredicate/1, typePredicate/1, parameterPredicate/1, actionPrimitive/2.
:- table ggpQuantityPred/1, clockPred/1, blinkingPred/1, tallyPred/1, genlPreds/2, ggpArity/2.
:- table functionalRelation/1, ordinalRelation/1, transitiveRelation/1, cyclicRelation/1.

%! statePredicate(?P) is nondet.
%  True if facts of P belong to the game's state.
statePredicate(P) :- fluentForm(P, _).

fluentForm(P, Fluent) :- initialFluent(P, Fluent).
fluentForm(P, Fluent) :- nextRule(P, _, Fluent).

initialFluent(P, Fluent) :- initially(Fluent), nameOf(Fluent, P).

nextRule(P, Rule, Fluent) :- rule(Rule, next(Fluent)), nameOf(Fluent, P).

%! persistentPred(?P) is nondet.
%  True if a fact of P, once true, stays true.
persistentPred(P) :- nextRule(P, Rule, _), frameRule(Rule).

frameRule(Rule) :-
    rule(Rule, next(Fluent)),
    body(Rule, [true(Fluent)]),
    \+ ( argument(Fluent, _, Argument), Argument \= var(_) ).

%! constantPred(?P) is nondet.
%  True if P is part of the state but never changes.
constantPred(P) :- persistentPred(P), \+ ( nextRule(P, Rule, _), \+ frameRule(Rule) ).

%! attributePred(?P) is nondet.
%  True if P is a state predicate that gives things lasting properties from the start.
attributePred(P) :-
    persistentPred(P),
    \+ spatialLocationPred(P),
    initialFluent(P, Fluent),
    argument(Fluent, _, Thing),
    located(Thing).

%! action(?Action) is nondet.
action(Action) :- moveForm(Action, _).

moveForm(Action, Move) :-
    ( rule(Rule, legal(_, Written)), moveValue(Rule, Written, Move) ; fact(legal(_, Move)) ),
    nameOf(Move, Action).

%! actionPrimitive(?Role, ?Action) is nondet.
%  True if Role has moves named Action.
actionPrimitive(Role, Action) :- role(Role), action(Action).

%! staticPredicate(?P) is nondet.
%  True if the game states plain facts of P.
staticPredicate(P) :- staticFact(P, _).

staticFact(P, Fact) :- fact(Fact), nameOf(Fact, P), \+ keyword(P).

keyword(P) :- member(P, [role, init, next, legal, goal, terminal, base, input]).

%! typePredicate(?P) is nondet.
%  True if P's facts classify symbols: they have one or two arguments and no number.
typePredicate(P) :-
    staticFact(P, Fact),
    functor(Fact, _, Arity),
    between(1, 2, Arity),
    \+ hasNumbers(P),
    \+ ordinalRelation(P).

hasNumbers(P) :- staticFact(P, Fact), argument(Fact, _, N), integer(N).

%! parameterPredicate(?P) is nondet.
%  True if P's facts give a symbol, or the game as a whole, a number.
parameterPredicate(P) :- staticPredicate(P), hasNumbers(P), \+ geometry(P).

%! geometry(?P) is nondet.
%  True if P's facts are arithmetic or the map, and say nothing of any thing.
geometry(P) :- numberTable(P).
geometry(P) :-
    staticPredicate(P),
    \+ ( staticFact(P, Fact), \+ findall(I, ( argument(Fact, I, N), integer(N) ), [_, _|_]) ),
    \+ description(P, _, _).

%! numberTable(?P) is nondet.
%  True if P relates numbers alone, as arithmetic and lists of cells do.
numberTable(P) :-
    staticPredicate(P),
    \+ ( staticFact(P, Fact), argument(Fact, _, Argument), \+ integer(Argument) ),
    \+ ( findall(Fact, staticFact(P, Fact), [Only]), functor(Only, _, 1) ).

%! functionalRelation(?P) is nondet.
%  True if the other arguments of P's facts decide the last.
functionalRelation(P) :-
    staticPredicate(P),
    findall(Key, ( staticFact(P, Fact), Fact =.. [_|Args], append(Key, [_], Args) ), Keys),
    Keys = [[_|_], _|_],
    sort(Keys, Distinct),
    length(Keys, Count),
    length(Distinct, Count).

%! ordinalRelation(?P) is nondet.
%  True if P is a successor relation, which puts its values in a row or a ring.
ordinalRelation(P) :-
    functionalRelation(P),
    once(( link(P, _, B), link(P, B, _) )),
    \+ ( link(P, A1, C), link(P, A2, C), A1 \= A2 ),
    findall(From, ( link(P, From, To), integer(From), integer(To), abs(To - From) > 1 ), Leaps),
    findall(From, link(P, From, _), Links),
    ( Leaps = [] -> true ; Leaps = [_], Links = [_, _, _|_] ).

link(P, A, B) :- staticFact(P, Fact), Fact =.. [_, A, B].

%! cyclicRelation(?P) is nondet.
%  True if P is a successor relation that wraps around.
cyclicRelation(P) :- ordinalRelation(P), \+ ( link(P, _, B), \+ link(P, B, _) ).

%! transitiveRelation(?P) is nondet.
%  True if P's facts are closed under chaining, or a rule of P chains through P.
transitiveRelation(P) :-
    staticPredicate(P),
    once(( link(P, A, B), A \= B, link(P, B, C), B \= C )),
    \+ ( link(P, X, Y), link(P, Y, Z), \+ link(P, X, Z) ).
transitiveRelation(P) :-
    rule(Rule, Head), Head =.. [P, A, C],
    premise(Rule, pos, First), First =.. [P1, A, B],
    premise(Rule, pos, Second), Second =.. [P2, B, C],
    ( P1 = P ; P2 = P ).

%! quantityArgument(?P, ?Index) is nondet.
%  True if the state predicate P changes, and has its one number at Index.
quantityArgument(P, I) :-
    statePredicate(P),
    \+ constantPred(P),
    \+ spatialLocationPred(P),
    findall(J, numericArgument(P, J), [I]),
    \+ ( initialFluent(P, Fluent), \+ ( arg(I, Fluent, Value), integer(Value) ) ),
    \+ ( initialFluent(P, A), arg(I, A, M), initialFluent(P, B), arg(I, B, N), M \= N,
         replaced(M, N, A, B) ).

numericArgument(P, I) :- fluentForm(P, Fluent), argument(Fluent, I, N), integer(N).

%! ggpQuantityPred(?P) is nondet.
ggpQuantityPred(P) :- quantityArgument(P, _).

%! quantityOf(+Fluent, -Quantity) is semidet.
%  True if Fluent gives the value of Quantity, a term such as 'QuantityFn'(health, hero).
quantityOf(Fluent, Quantity) :-
    nameOf(Fluent, P),
    quantityArgument(P, I),
    findall(Owner, ( argument(Fluent, J, Owner), J \= I ), Owners),
    Quantity =.. ['QuantityFn', P|Owners].

%! clockPred(?P) is nondet.
%  True if P changes of itself, whatever the player does, and can end the game.
clockPred(P) :-
    needs(relation(terminal), fluent(P)),
    findall(Fluent, initialFluent(P, Fluent), [Start]),
    functor(Start, _, 1),
    defines(_, next(P)),
    \+ constantPred(P),
    \+ needs(next(P), action(_)),
    \+ ( needs(next(P), fluent(Other)), Other \= P ).

%! blinkingPred(?P) is nondet.
%  True if the bare fact P comes back whenever it is gone, and so marks every other turn.
blinkingPred(P) :- nextRule(P, Rule, P), body(Rule, [not(true(P))]).

%! tallyPred(?P) is nondet.
%  True if the quantity P only counts the items that are held.
tallyPred(P) :-
    ggpQuantityPred(P),
    sensitiveTo(P, Item),
    portable(Item),
    \+ ( consults(Judgement, Pattern), Judgement \= legal, nameOf(Pattern, P) ),
    \+ ( movementAction(Action), conditionOf(P, Action) ),
    \+ gatedBy(_, P).

%! ggpArity(?P, ?Arity) is nondet.
%  True if P is a state predicate, static predicate or action with Arity arguments.
ggpArity(P, Arity) :-
    ( fluentForm(P, Form) ; staticFact(P, Form) ; moveForm(P, Form) ),
    functor(Form, _, Arity).

%! genlPreds(?P, ?Parent) is nondet.
%  True if Parent is P's parent in the hierarchy that minimal ascension climbs.
genlPreds(P, Parent) :- statePredicate(P), once(stateClass(P, Parent)).
genlPreds(P, Parent) :- staticPredicate(P), once(staticClass(P, Parent)).
genlPreds(P, ggpActionPredicate) :- action(P).
genlPreds(P, ggpConditionPredicate) :- namedCondition(P).
genlPreds(ggpAttributePredicate, ggpStatePredicate).
genlPreds(ggpFluentPredicate, ggpStatePredicate).

stateClass(P, ggpLocationPredicate) :- spatialLocationPred(P).
stateClass(P, ggpClockPredicate) :- clockPred(P).
stateClass(P, ggpQuantityPredicate) :- ggpQuantityPred(P).
stateClass(P, ggpAttributePredicate) :- attributePred(P).
stateClass(_, ggpFluentPredicate).

staticClass(P, ggpOrdinalPredicate) :- ordinalRelation(P).
staticClass(P, ggpTypePredicate) :- typePredicate(P).
staticClass(P, ggpParameterPredicate) :- parameterPredicate(P).
staticClass(_, ggpRelationPredicate).
