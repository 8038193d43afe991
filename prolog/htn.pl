/* Hierarchical task networks: the vocabulary in which a domain is written.

   A domain adds clauses to two predicates, and keeps its state in holds/1:

     preconditionForMethod(Precondition, methodForAction(Task, actionSequence(Subtasks)))
     operator(Task, Precondition, Deletions, Additions)

   Methods are tried in order. A precondition is any goal. doPlan(Task) is left whole by the
   planner, and planned only when its turn comes to be executed.
*/

:- dynamic holds/1.
:- table preconditionForMethod/2, operator/4.

%! preconditionForMethod(?Precondition, +Method) is nondet.
%  True if Method may reduce its task wherever Precondition holds.
%  runSequence(Tasks) plans and executes each of its tasks in turn.
preconditionForMethod(true, methodForAction(runSequence(Tasks), actionSequence(Steps))) :-
    findall(doPlan(Task), member(Task, Tasks), Steps).

%! operator(+Task, ?Precondition, ?Deletions, ?Additions) is nondet.
%  True if Task is primitive, and changes holds/1 in this way.
operator(doPlan(_), true, [], []).
