/* Joins the strategies that several sources propose into ways to win the target.

   Public: composedStrategy/1.

     proposal(Source, Steps)  the top-level steps transferred from the source with this number
*/

:- dynamic proposal/2.
:- table composedStrategy/1.

%! composedStrategy(?Steps) is nondet.
%  True if Steps is a way to win. Several sources are concatenated in both orders, with the
%  steps that achieve the target's own goal once, at the end.
composedStrategy(Steps) :- findall(Proposed, proposal(_, Proposed), [Steps]).
composedStrategy(Steps) :-
    findall(Proposed, proposal(_, Proposed), Given),
    Given = [_, _|_],
    ( Order = Given ; reverse(Given, Order) ),
    findall(Step, ( member(Part, Order), member(Step, Part), \+ goalStep(Step) ), Means),
    findall(Step, stepIn(Order, Step), Ends),
    append(Means, Ends, Steps).

stepIn(Order, Step) :- member(Part, Order), member(Step, Part), goalStep(Step), \+ lastStep(Step).
stepIn(Order, Step) :- member(Part, Order), member(Step, Part), lastStep(Step).

goalStep(achieve(Conjunct)) :- known(goalConjunct(Conjunct)).
goalStep(Step) :- lastStep(Step).

lastStep(gotoLocationOf(_, Thing)) :- known(placeConjunct(_, Thing)).
