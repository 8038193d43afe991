/* The case that describes a game to SME: its own facts and the findings of static analysis, never
   its rules. Each predicate appears both as a functor, for minimal ascension, and as an entity,
   for metamapping.

   Public: caseFact/1, transferable/1.

     known(Fact)      a finding of static analysis
     fact(Fact)       a plain fact of the game
     initially(Fact)  a fact of its initial state
*/

:- table caseFact/1, transferable/1.

%! caseFact(?Fact) is nondet.
%  True if Fact belongs in the case.
caseFact(Fact) :- statement(Fact), \+ ( mentions(Fact, Thing), copy(Thing) ).

statement(gameFact(P, Fact)) :-
    fact(Fact),
    nameOf(Fact, P),
    known(genlPreds(P, _)),
    \+ known(numberTable(P)),
    \+ scenery(Fact).
statement(initialFact(P, Fact)) :-
    initially(Fact),
    nameOf(Fact, P),
    \+ ( known(constantPred(P)), scenery(Fact) ).
statement(Finding) :-
    known(Finding),
    nameOf(Finding, Name),
    \+ leftOut(Name),
    \+ ( arg(1, Finding, P), known(numberTable(P)) ).

%! copy(+Thing) is semidet.
%  True if Thing is one more cell of a river or wall. One stands for all, so that their number
%  does not outweigh what tells a river from a wall.
copy(Thing) :- known(fixture(Thing)), \+ exemplar(Thing).

%! scenery(+Fact) is semidet.
%  True if Fact is one of the many, such as walls, that only draw the map.
scenery(Fact) :- findall(I, ( argument(Fact, I, N), integer(N) ), [_, _|_]).

%! leftOut(?Name) is nondet.
%  True if findings with this functor only repeat others, or would swamp the match.
leftOut(Name) :- member(Name, [entityAttribute, winningCondition, consults]).

%! transferable(+Fact) is semidet.
%  True if Fact is learned knowledge that can hold in another game: the set Pr of Figure 13.
transferable(Fact) :-
    nameOf(Fact, Name),
    member(Name, [preconditionForMethod, affords, actionEffect, actionReach, movesBy, harms,
                  drifts, threat, hazard, obstacle]).
