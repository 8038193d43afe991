/* The learner's HTN domain. A task that is already achieved needs nothing; otherwise learned
   methods are tried first, and then a default that hands the task to the path planner.

   Public: methods for winGame/1, achieve/1, doAction/1, gotoLocationOf/2 and gotoLocation/2.

   The one primitive is steer(Objective), which plays moves until Objective is met:
     win                      the game is won
     satisfy(Condition)       true(Fact), or a conjunct of the goal, holds
     collect(Conditions)      all of these hold
     standAt(Place)           the avatar is where a thing is, or in 'CellFn'(X, Y)
     enter(Thing)             a move heads into the cell of something of Thing's kind
     allow(Move)              a move like Move is legal
     perform(Move)            a move like Move is played, to some effect
     cause(Change)            a change like Change happens
     enterAnew(Thing)         so it does, in circumstances in which that has not been tried
     tryOut(Action, Patient)  an untried kind of move is aimed at something of Patient's kind
     tryAgain(Action, Patient)  so is any move of that name, where it has not been before
     tryMove(Move)            Move is played where it has not been played before
     tryAnything              so is any move
     boldly(Objective)        Objective is met, as if other agents could not kill
   In a Move or Change, 'LikeFn'(Thing) is anything like Thing, 'DirectionToFn'(Thing) is the way
   to it, and 'ResultFn'(Move) is whatever Move made.

     holds(Condition)  true(Fact), or a conjunct of the goal, in the present state
          shelved(Method)   a learned method that is set aside for this trial
     variant/2, inAnyOrder/2  ways to fit a transferred strategy to this game; see tailoring.pl
*/

:- dynamic shelved/1, variant/2, inAnyOrder/2, stepsTo/2.
:- table landmark/2, variant/2.

operator(steer(_), true, [], []).

preconditionForMethod(holds(Condition), methodForAction(achieve(Condition), actionSequence([]))).
preconditionForMethod(true, methodForAction(Task, actionSequence([steer(collect(Conditions))]))) :-
    inAnyOrder(Task, Conditions).
preconditionForMethod(Precondition, Method) :-
    learned(preconditionForMethod(Precondition, Method)),
    \+ shelved(Method).
preconditionForMethod(true, methodForAction(Task, actionSequence([steer(Objective)]))) :-
    once(objective(Task, Objective)).

objective(achieve('PreconditionFn'(Move)), allow(Move)).
objective(achieve(becomesTrue(Fact)), cause(becomesTrue(Fact))).
objective(achieve(becomesFalse(Fact)), cause(becomesFalse(Fact))).
objective(achieve(leavesBoard(Thing)), cause(leavesBoard(Thing))).
objective(achieve(directionOfChange(Quantity, Way)), cause(directionOfChange(Quantity, Way))).
objective(achieve(true(Fact)), cause(becomesTrue(Fact))) :- mentions(Fact, 'ResultFn'(_)).
objective(achieve(true(Fact)), satisfy(true(Fact))).
objective(achieve(Conjunct), satisfy(Conjunct)) :- known(goalConjunct(Conjunct)).
objective(doAction(Move), perform(Move)).
objective(gotoLocationOf(_, Thing), standAt(Thing)).
objective(gotoLocation(_, Cell), standAt(Cell)).

%! landmark(+Condition, ?Thing) is nondet.
%  True if going to Thing is likely to help Condition come true.
landmark(Conjunct, Thing) :- known(concerns(Conjunct, Thing)).
landmark(true(Fact), Thing) :- argument(Fact, _, Thing), known(entity(Thing)), \+ known(avatar(Thing)).
