/* What a strategy may say. It names objects and conditions, and never a cell or a movement.

   Public: milestone/2, finalStep/3, isDeed/1, isCondition/1, mayCondition/3.
   A theory may give a strategy, whose methods take the place of whatever is learned:
     strategyMethod(Task, Condition, Steps)  a method
     goalOrder(First, Then, Condition)       a conjunct like First is achieved before one like Then
*/

:- table milestone/2.
:- dynamic strategyMethod/3, goalOrder/3.

%! given(-Part) is nondet.
%  True if Part is a method or a rule of order that a user's theory gives.
given(preconditionForMethod(If, methodForAction(Task, actionSequence([runSequence(Steps)])))) :-
    strategyMethod(Task, If, Steps).
given(goalOrder(true(First), true(Then), If)) :- goalOrder(true(First), true(Then), If).

%! player(-Who) is nondet.
%  True if the strategy is for Who. The first answer counts.
player(Who) :- known(player(Who)).
player(player).

%! milestone(+Change, -Condition) is nondet.
%  True if Change, which is true(Fact) or not(true(Fact)), may be a step of a strategy, as Condition.
milestone(Change, Change) :- conjunct(Change).
milestone(not(true(Fact)), gone(Thing)) :-
    thingAt(Fact, Thing, _),
    \+ known(token(Thing)),
    \+ known(portable(Thing)).
milestone(true(Fact), true(Fact)) :- isCondition(Fact), \+ isVital(Fact).
milestone(not(true(Fact)), not(true(Fact))) :- isCondition(Fact).

%! isCondition(+Fact) is semidet.
%  True if Fact may stand in a method: it has no coordinates.
isCondition(Fact) :-
    \+ position(Fact, _, _),
    Fact \= isOfType(_, _),
    \+ ( partOf(Fact, _, Way), known(direction(Way, _, _)) ),
    findall(Part,
            ( partOf(Fact, _, Part), once(( integer(Part) ; known(coordinate(_, Part, _)) )) ),
            Numbers),
    \+ Numbers = [_, _|_].

%! mayCondition(+Row, +Move, +Fact) is semidet.
%  True if open rules say that the static fact Row may decide whether Move changes Fact.
mayCondition(Row, Move, Fact) :-
    once(known(dependsOn(_, _))),
    \+ ( partOf(Row, _, Part), integer(Part) ),
    actionOf(Row, P),
    once(( bearsOn(relation(P), legal(Move)) ; bearsOn(relation(P), next(Fact)) )).

%! finalStep(+Move, +Condition, -Step) is nondet.
%  True if Step stands for the Move that achieved Condition. A movement leaves the way to the planner.
finalStep(Move, _, doAction(Move)) :- \+ isMovement(Move).
finalStep(Move, Condition, gotoLocationOf(Avatar, Thing)) :-
    isMovement(Move),
    known(avatar(Avatar)),
    ( Condition = gone(Thing) ; Condition = true(Fact), known(acquirable(Thing, Fact)) ).

%! isDeed(+Move) is semidet.
%  True if Move may be a step of the method for winning: on a board, it is no movement and names no cell.
isDeed(Move) :- once(known(movementAction(_))), \+ isMovement(Move), isCondition(Move).

isMovement(Move) :- actionOf(Move, Action), known(movementAction(Action)).
