/* The case that describes a game to SME: its own facts and the findings of static analysis, never
   its rules. Each predicate appears both as a functor, for minimal ascension, and as an entity,
   for metamapping. SME weighs a fact by its depth, so a wrapper marks the stronger evidence. How
   the game happens to be written, and its map, are left out.

   Public: caseFact/1, transferable/1.

     known(Fact)       a finding of static analysis
     fact(Fact)        a plain fact of the game
     initially(Fact)   a fact of its initial state
     background(Fact)  what a user knows of a game's symbols; it joins the cases that have them
*/

:- dynamic background/1.
:- table caseFact/1, transferable/1.

%! caseFact(?Fact) is nondet.
%  True if Fact belongs in the case.
caseFact(Fact) :- statement(Fact), \+ ( mentions(Fact, Part), leftOut(Part) ).
caseFact(partInGame(Fact)) :- background(Fact), once(( argument(Fact, _, Symbol), ownSymbol(Symbol) )).

ownSymbol(Symbol) :- known(entity(Symbol)) ; known(genlPreds(Symbol, _)).

statement(gameFact(P, Shape)) :- stated(P, Fact), withoutNumbers(Fact, Shape).
statement(Values) :-
    stated(P, Fact),
    \+ known(spatialLocationPred(P)),
    once(( argument(Fact, _, N), integer(N) )),
    Fact =.. [P|Arguments],
    Values =.. [hasValues, P|Arguments].
statement(startsAt(Thing, X, Y)) :- startsAt(Thing, 'CellFn'(X, Y)), \+ known(token(Thing)).
statement(Finding) :- reported(Finding), \+ pivotal(Finding).
statement(partInGame(Finding)) :- reported(Finding), pivotal(Finding).
statement(partInGame(goalConcerns(Thing))) :- known(concerns(_, Thing)).
statement(gameAction(Action)) :- known(actionPrimitive(_, Action)).
statement(staticPredicate(P)) :- stated(P, _), \+ known(statePredicate(P)).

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
                     cellConstructor, symbolsAsNumbers, namesCell, mapMark, mapLink, wraps]),
    \+ mentions(Finding, var(_)).

%! pivotal(+Finding) is semidet.
%  True if Finding says what part a thing or an action plays, which matters in any family of games.
pivotal(Finding) :-
    nameOf(Finding, Name),
    member(Name, [movementAction, actionArgument, enabledBy, aidedBy, affects, linkedBy,
                  placeConjunct]).

%! leftOut(+Symbol) is semidet.
%  True if facts about Symbol would outweigh those that matter. One cell of a river stands for all,
%  and one of several movements too.
leftOut(P) :- known(geometry(P)).
leftOut(Action) :- known(takingAction(Action)).
leftOut(Thing) :- known(scenery(Thing)).
leftOut(Thing) :- known(fixture(Thing)), \+ exemplar(Thing).
leftOut(Action) :- known(movementAction(Action)), once(known(movementAction(First))), First \= Action.

%! transferable(+Fact) is semidet.
%  True if Fact is learned knowledge that can hold in another game: the set Pr of Figure 13.
transferable(Fact) :-
    nameOf(Fact, Name),
    member(Name, [preconditionForMethod, affords, actionEffect, actionReach, actionRange, movesBy,
                  harms, drifts, threat, hazard, obstacle]).
