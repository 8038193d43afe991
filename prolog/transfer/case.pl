/* The case that describes a game to SME: its own facts and the findings of static analysis, never
   its rules. Each predicate appears both as a functor, for minimal ascension, and as an entity,
   for metamapping. SME weighs a fact by its depth, so a wrapper marks the stronger evidence. How
   the game happens to be written, and its walls, are left out.

   Public: caseFact/1, gistFact/1, transferable/1.

     known(Fact)       a finding of static analysis
     fact(Fact)        a plain fact of the game
     initially(Fact)   a fact of its initial state
     background(Fact)  what a user knows of a game's symbols; it joins the cases that have them
     switchedOff(Name)  a technique that this run does without
*/

:- dynamic known/1, background/1, switchedOff/1.
:- table caseFact/1, gistFact/1, exemplar/1, kind/2.

%! caseFact(?Fact) is nondet.
%  True if Fact belongs in the case.
caseFact(Fact) :- \+ switchedOff(metamapping), kept(Fact).
caseFact(Fact) :-
    switchedOff(metamapping),
    kept(Full),
    ( Full = gameFact(_, Fact) ; Fact = Full ),
    \+ ( mentions(Fact, P), atom(P), known(genlPreds(P, _)) ).
caseFact(partInGame(Fact)) :- background(Fact), once(( argument(Fact, _, Symbol), ownSymbol(Symbol) )).

kept(Fact) :- statement(Fact), \+ ( mentions(Fact, Part), leftOut(Part) ).

ownSymbol(Symbol) :- known(entity(Symbol)) ; known(genlPreds(Symbol, _)).

statement(gameFact(P, Shape)) :- stated(P, Fact), withoutNumbers(Fact, Shape).
statement(Values) :-
    stated(P, Fact),
    \+ known(spatialLocationPred(P)),
    once(( argument(Fact, _, N), integer(N) )),
    Fact =.. [P|Arguments],
    Values =.. [hasValues, P|Arguments].
statement(startsAt(Thing, X, Y)) :- startsAt(Thing, 'CellFn'(X, Y)), \+ known(token(Thing)).
statement(Finding) :- reported(Finding), \+ pivotal(Finding), \+ ( Finding = statePredicate(P), isFlag(P) ).
statement(flag(P)) :- isFlag(P).
statement(partInGame(Finding)) :- reported(Finding), pivotal(Finding).
statement(partInGame(goalConcerns(Thing))) :- known(concerns(_, Thing)).
statement(partInGame(goalTests(P))) :-
    known(goalConjunct(true(Fact))),
    nameOf(Fact, P),
    \+ known(spatialLocationPred(P)).
statement(Sort) :- sortOf(Sort).
statement(idle(Symbol)) :- idle(Symbol).
statement(mereSymbol(P)) :- known(genlPreds(P, ggpConditionPredicate)).
statement(mereSymbol(Symbol)) :-
    ( stated(_, Fact), argument(Fact, _, Symbol) ; known(linkedBy(_, Symbol, _)) ),
    atom(Symbol),
    \+ ownSymbol(Symbol).
statement(staticPredicate(P)) :- stated(P, _), \+ known(statePredicate(P)).

isFlag(P) :- known(statePredicate(P)), known(ggpArity(P, 0)).

%! sortOf(?Fact) is nondet.
%  True if Fact gives a thing or an action its sort. Nothing matches across sorts.
sortOf(Fact) :-
    known(actionPrimitive(_, Action)),
    ( known(movementAction(Action)) -> Fact = movement(Action) ; Fact = gameAction(Action) ).
sortOf(Fact) :-
    ( known(agent(Thing)) ; known(fixture(Thing)) ),
    ( known(placeConjunct(_, Thing)) -> Fact = destination(Thing) ; Fact = opposition(Thing) ).

stated(P, Fact) :-
    ( fact(Fact) ; initially(Fact) ),
    nameOf(Fact, P),
    known(genlPreds(P, _)),
    ( known(spatialLocationPred(P)) ; \+ hasCoordinates(Fact) ).

hasCoordinates(Fact) :- findall(I, ( argument(Fact, I, N), integer(N) ), [_, _|_]).

withoutNumbers(Fact, Shape) :-
    Fact =.. [P|Arguments],
    findall(Kept, ( member(Argument, Arguments), blurred(Argument, Kept) ), Blurred),
    Shape =.. [P|Blurred].

blurred(Argument, Kept) :- ( integer(Argument) -> Kept = someNumber ; Kept = Argument ).

reported(Finding) :-
    known(Finding),
    nameOf(Finding, Name),
    \+ member(Name, [entityAttribute, winningCondition, losingCondition, consults, ignores, concerns,
                     endsGame, heading, token, touchedBy, constantPred, positionWrittenAs, blankToken,
                     cellConstructor, coordinateFluents, symbolsAsNumbers, namesCell, mapMark, mapLink, wraps]),
    \+ mentions(Finding, var(_)).

%! pivotal(+Finding) is semidet.
%  True if Finding says what part a thing or an action plays, which matters in any family of games.
pivotal(Finding) :-
    nameOf(Finding, Name),
    member(Name, [movementAction, actionArgument, enabledBy, aidedBy, affects, linkedBy,
                  guardsAgainst, placeConjunct]).

%! leftOut(+Symbol) is semidet.
%  True if facts about Symbol say how the game is written, or would outweigh those that matter: one
%  cell of a river stands for all.
leftOut(P) :- known(geometry(P)).
leftOut(Action) :- known(takingAction(Action)).
leftOut(Action) :- known(actionPrimitive(_, Action)), \+ routine(Action), lacksMeans(Action).
leftOut(P) :- decoyType(P).
leftOut(Thing) :- known(scenery(Thing)).
leftOut(Thing) :- known(fixture(Thing)), \+ exemplar(Thing).
leftOut(Way) :- known(direction(Way, _, _)) ; known(heading(Way, _, _)), atom(Way).

decoyType(P) :-
    known(typePredicate(P)),
    \+ known(influences(P, _)),
    \+ known(conditionOf(P, _)).

%! gistFact(?Fact) is nondet.
%  True if Fact belongs in the small case by which games are retrieved: what stands in the way, and
%  the means against it.
gistFact(Fact) :- gist(Fact), \+ ( mentions(Fact, Part), ( leftOut(Part) ; idle(Part) ) ).

gist(Fact) :- member(Fact, [portable(_), agent(_), anchored(_)]), known(Fact).
gist(Sort) :- sortOf(Sort), Sort \= movement(_).
gist(goalConcerns(Thing)) :- known(concerns(_, Thing)).
gist(dangerous(Thing)) :- known(influencedBy(_, 'GameDistanceFn'(_, Thing))), \+ known(portable(Thing)).
gist(partInGame(Part)) :- meansFact(Part).

meansFact(Fact) :-
    member(Fact, [enabledBy(Action, _), actionArgument(Action, _, _), affects(Action, _)]),
    known(Fact),
    \+ ( Fact = enabledBy(_, _), known(movementAction(Action)) ).
meansFact(opensWay(Item)) :- known(enabledBy(Action, Item)), known(movementAction(Action)).
meansFact(aidedBy(Action, Item)) :- known(aidedBy(Action, Fact)), known(acquirable(Item, Fact)).
meansFact(Link) :-
    known(linkedBy(_, Thing, Other)),
    ( known(entity(Thing)) -> Link = linked(Thing, Other) ; Link = linkedToProduct(Other) ).
meansFact(takesArguments(Action, Count)) :- sortOf(gameAction(Action)), known(ggpArity(Action, Count)).
meansFact(worksOnHealth(Action)) :-
    sortOf(gameAction(Action)),
    \+ known(affects(Action, _)),
    known(vitalQuantity(Vital)),
    arg(1, Vital, P),
    known(influencedByAction(P, Action)).
meansFact(equipsAgainst(Item, Fate)) :-
    known(equipment(Fact)),
    known(acquirable(Item, Fact)),
    known(guardsAgainst(Fact, Thing)),
    ( known(anchored(Thing)) -> Fate = lasting(Thing) ; Fate = mortal(Thing) ).

%! idle(+Symbol) is semidet.
%  True if Symbol is an action that needs and affects nothing, or an item with no part of its own.
idle(Action) :-
    sortOf(gameAction(Action)),
    \+ known(enabledBy(Action, _)),
    \+ known(affects(Action, _)).
idle(Item) :-
    known(portable(Item)),
    \+ known(concerns(_, Item)),
    \+ ( known(actionArgument(Taking, _, Item)), \+ routine(Taking) ),
    \+ ( known(acquirable(Item, Fact)), ( known(equipment(Fact)) ; known(aidedBy(_, Fact)) ) ),
    \+ ( known(enabledBy(Movement, Item)), known(movementAction(Movement)) ),
    \+ ( known(enabledBy(Action, Item)), known(portable(Other)), \+ known(enabledBy(Action, Other)) ).

%! transferable(+Fact) is semidet.
%  True if Fact is learned knowledge that can hold in another game: the set Pr of Figure 13.
transferable((Head :- _)) :- member(Head, [adds(_, _), deletes(_, _)]).
transferable(preconditionForMethod(_, _)).
transferable(exposure(_, _)).

%! startsAt(?Thing, ?Cell) is nondet.
%  True if Thing is in Cell in the initial state.
startsAt(Thing, 'CellFn'(X, Y)) :-
    known(spatialLocationPred(P)),
    initially(Fluent),
    Fluent =.. [P, Thing, X, Y].

%! exemplar(?Thing) is nondet.
%  True if Thing is the first that has just its attributes.
exemplar(Thing) :- kind(Thing, Kind), once(kind(First, Kind)), First == Thing.

kind(Thing, Kind) :-
    known(entity(Thing)),
    findall(Attribute, known(entityAttribute(Thing, Attribute)), Attributes),
    sort(Attributes, Kind).

routine(Action) :- known(movementAction(Action)) ; known(takingAction(Action)).

lacksMeans(Action) :- known(conditionOf(P, Action)), known(possessionPred(P)), \+ known(enabledBy(Action, _)).
