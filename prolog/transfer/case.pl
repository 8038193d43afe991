/* The case that describes a game to SME: its own facts and the findings of static analysis, never
   its rules. Each predicate appears both as a functor, for minimal ascension, and as an entity,
   for metamapping. SME weighs a fact by its depth, so a wrapper marks the stronger evidence.

   Public: caseFact/1, transferable/1.

     known(Fact)      a finding of static analysis
     fact(Fact)       a plain fact of the game
     initially(Fact)  a fact of its initial state
*/

:- table caseFact/1, transferable/1.

%! caseFact(?Fact) is nondet.
%  True if Fact belongs in the case.
caseFact(Fact) :- statement(Fact), \+ ( mentions(Fact, Thing), copy(Thing) ).

statement(gameFact(P, Shape)) :- stated(P, Fact), withoutNumbers(Fact, Shape).
statement(Values) :-
    stated(P, Fact),
    once(( argument(Fact, _, N), integer(N) )),
    Fact =.. [P|Arguments],
    Values =.. [hasValues, P|Arguments].
statement(Finding) :- reported(Finding), \+ pivotal(Finding).
statement(partInGame(Finding)) :- reported(Finding), pivotal(Finding).
statement(partInGame(goalConcerns(Thing))) :- known(concerns(_, Thing)).
statement(gameAction(Action)) :- known(actionPrimitive(_, Action)).
statement(staticPredicate(P)) :- stated(P, _), \+ known(statePredicate(P)).

%! stated(?P, ?Fact) is nondet.
%  True if the game states Fact, and it is neither arithmetic nor one of the map's many walls.
stated(P, Fact) :-
    ( fact(Fact) ; initially(Fact) ),
    nameOf(Fact, P),
    known(genlPreds(P, _)),
    \+ known(numberTable(P)),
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
    \+ member(Name, [entityAttribute, winningCondition, losingCondition, consults, concerns, endsGame]),
    \+ mentions(Finding, var(_)),
    \+ ( arg(1, Finding, P), known(numberTable(P)) ).

%! pivotal(+Finding) is semidet.
%  True if Finding says what part a thing or an action plays, which matters in any family of games.
pivotal(Finding) :-
    nameOf(Finding, Name),
    member(Name, [movementAction, actionArgument, enabledBy, aidedBy, affects, linkedBy,
                  placeConjunct]).

%! copy(+Thing) is semidet.
%  True if Thing is one more cell of a river or wall. One stands for all, so that their number
%  does not outweigh what tells a river from a wall.
copy(Thing) :- known(fixture(Thing)), \+ exemplar(Thing).

%! transferable(+Fact) is semidet.
%  True if Fact is learned knowledge that can hold in another game: the set Pr of Figure 13.
transferable(Fact) :-
    nameOf(Fact, Name),
    member(Name, [preconditionForMethod, affords, actionEffect, actionReach, actionRange, movesBy,
                  harms,
                  drifts, threat, hazard, obstacle]).
