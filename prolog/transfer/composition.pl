/* Joins what several sources propose for one target, and what several mappings of one source do.

   Public: composedStrategy/1, supplements/1.

     proposal(Source, Steps)    the top-level steps transferred from the source with this number
     alreadyOffered(Knowledge)  a clause or a part of a strategy, with each variable written var(N)
     alsoOffered(Knowledge)     the same, from a mapping that is trusted less
*/

:- dynamic proposal/2, alreadyOffered/1, alsoOffered/1.

%! composedStrategy(?Steps) is nondet.
%  True if Steps is a way to win. Several sources are concatenated in both orders, with the steps
%  that achieve the target's own goal at the end.
composedStrategy(Steps) :- findall(Proposed, proposal(_, Proposed), [Steps]).
composedStrategy(Steps) :-
    findall(Proposed, proposal(_, Proposed), Given),
    Given = [_, _|_],
    ( Order = Given ; reverse(Given, Order) ),
    append(Order, All),
    list_to_set(All, Distinct),
    partition(goalStep, Distinct, Ends, Means),
    append(Means, Ends, Steps).

goalStep(achieve(Conjunct)) :- known(goalConjunct(Conjunct)).

%! supplements(+Knowledge) is nondet.
%  True if Knowledge adds to what is already offered: it is part of a strategy where there is none, an
%  effect of which nothing is said, or the key of the predicate that such an effect changes.
supplements(Part) :-
    member(Part, [preconditionForMethod(_, _), goalOrder(_, _, _)]),
    \+ hasStrategy.
supplements((Head :- _)) :- isNewEffect(Head).
supplements((replaces(Fact, _) :- _)) :-
    alsoOffered((Head :- _)),
    isNewEffect(Head),
    arg(2, Head, Changed),
    isOfOnePredicate(Fact, Changed).

hasStrategy :-
    alreadyOffered(preconditionForMethod(_, methodForAction(_, actionSequence([runSequence(Steps)])))),
    member(Step, Steps),
    Step \= achieve(goal).

% A variable stands for any move or fact, but an effect that names neither says nothing of another.
isNewEffect(Head) :-
    member(Head-Other, [adds(Move, Fact)-adds(Own, Changed), deletes(Move, Fact)-deletes(Own, Changed)]),
    \+ ( alreadyOffered((Other :- _)), Own-Changed \= var(_)-var(_), mayBeAlike(Own, Move), mayBeAlike(Changed, Fact) ).

mayBeAlike(One, Other) :- ( One = var(_) ; Other = var(_) ; isOfOnePredicate(One, Other) ).

isOfOnePredicate(One, Other) :- functor(One, Name, Arity), functor(Other, Name, Arity).
