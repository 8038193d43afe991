/* The forms of learned facts. A saved game is checked against these, so that loading one can
   neither break the learner nor smuggle in a precondition that runs code.

   Public: wellFormed/1.
*/

:- table wellFormed/1.

%! wellFormed(+Fact) is semidet.
%  True if the ground Fact has a form that the learner writes.
wellFormed(affords(_, Status, Equipment, Changes)) :- list(Status), list(Equipment), changes(Changes).
wellFormed(actionEffect(_, _, Status, Aids, Changes)) :- list(Status), list(Aids), changes(Changes).
wellFormed(affordsWhen(_, Status, Tests, Changes)) :-
    list(Status),
    list(Tests),
    \+ ( member(Test, Tests), \+ test(Test) ),
    changes(Changes).
wellFormed(actionReach(Action, Relation)) :- atom(Action), spatialRelation(Relation).
wellFormed(actionRange(Action, Range)) :- atom(Action), count(Range).
wellFormed(movesBy(_, Status, Gait)) :- list(Status), gait(Gait).
wellFormed(harms(_, Status, Relation, Equipment, Changes)) :-
    list(Status),
    spatialRelation(Relation),
    list(Equipment),
    changes(Changes).
wellFormed(drifts(_, _, Changes)) :- changes(Changes).
wellFormed(preconditionForMethod(true, methodForAction(_, actionSequence([runSequence(Steps)])))) :-
    list(Steps),
    \+ ( member(Step, Steps), \+ task(Step) ).
wellFormed(Fact) :-
    member(Fact, [threat(_), hazard(_), obstacle(_), heading(_, _, _), wallBetween(_, _), blockedBy(_),
                  nogood(_, _, _), openQuestion(_)]).

task(Task) :- member(Task, [achieve(_), doAction(_), gotoLocationOf(_, _)]).
task(gotoLocation(_, 'CellFn'(X, Y))) :- integer(X), integer(Y).

changes(Changes) :- list(Changes), \+ ( member(Change, Changes), \+ change(Change) ).

change(Change) :-
    member(Change, [becomesTrue(_), becomesFalse(_), leavesBoard(_), appearsOn(_, _), blocksEntry]).
change(appears(_, Steps)) :- count(Steps).
change(changesBy(Quantity, Amount)) :- compound(Quantity), integer(Amount).

test(Test) :- member(Test, [true(_), not(true(_))]).
test(Test) :- member(Test, [atLeast(_, N), atMost(_, N)]), integer(N).

gait(Gait) :- atom(Gait).
gait(Gait) :- Gait =.. [_, Inner], gait(Inner).
gait(chase(Steps, RowsFirst, Moves, _, Range)) :-
    count(Steps), condition(RowsFirst), condition(Moves), spatialRelation(Range).

condition(Condition) :- atom(Condition), \+ member(Condition, [true, not]).
condition(true(_)).
condition(not(Condition)) :- condition(Condition).

spatialRelation(Relation) :- atom(Relation).
spatialRelation(Relation) :- Relation =.. [Word, N], member(Word, [withinOf, withinSquareOf, aheadAsNamed]), count(N).
spatialRelation(Relation) :-
    Relation =.. [Word, Inner],
    member(Word, [unobstructed, beforeItMoved, atTurnStart]),
    spatialRelation(Inner).
spatialRelation(atMost(N, Relation)) :- count(N), spatialRelation(Relation).
spatialRelation(aheadBy(N, Spread)) :- integer(N), count(Spread).

count(N) :- integer(N), N >= 0, N =< 1000.

list([]).
list([_|Tail]) :- list(Tail).
