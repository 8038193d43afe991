/* The learner's HTN domain, and the objectives that its one primitive can be given.

   Public: objective/2, and methods for winGame/1, achieve/1, doAction/1 and gotoLocationOf/2.

   steer(Objective) plays the moves that the planner finds for Objective:
     win                  the world is won
     satisfy(Condition)   true(Fact), not(true(Fact)), gone(Thing) or a conjunct of the goal holds
     collect(Conditions)  all of a list of true(Fact) hold
     standAt(Thing)       the avatar is where Thing is
     enter(Thing)         a move heads into the cell of something of Thing's kind
     perform(Move)        a move that unifies with Move is played
     step(Goal)           Goal holds of a move; it may read holds/1, does/1 and after/1
     novel(Goal)          Goal has a solution that it had in no move so far
     progress             the goal is nearer than it has ever been
     unplayed, anyMove    a move is played where it has not been; any move is played
     replication          a move is played again where it was a surprise
   reduce(goal) has the learned methods, compiled, achieve each literal of the goal in turn.
   credit(Method) records that Method called for the move just planned.
   The search avoids risks and losses, unless Objective is wrapped:
     boldly(Objective)      any step may be taken
     thoroughly(Objective)  so it may, and the search is far longer; it runs only where one was cut short
     shortly(win)           the search looks longer for the shortest way
     provenly(Objective)    only steps that have been played
*/

:- dynamic learned/1, satisfiedConjunct/1, sketching/0, shortcut/2, reckless/1.

operator(steer(_), true, [], []).
operator(reduce(goal), true, [], []).
operator(credit(_), true, [], []).

preconditionForMethod(true, methodForAction(achieve(goal), actionSequence(Steps))) :-
    findall(achieve(Conjunct), ( conjunct(Conjunct), Conjunct =.. [and|_] ), Compound),
    ( sketching -> Steps = [] ; Steps = [reduce(goal), runSequence(Compound)] ).

% A condition that holds needs nothing. Otherwise the learned methods come first, and last the planner.
preconditionForMethod(achieved(Condition), methodForAction(achieve(Condition), actionSequence([]))).
preconditionForMethod(If, methodForAction(winGame(Who), actionSequence([Sequence, steer(win)]))) :-
    learned(preconditionForMethod(If, methodForAction(winGame(Who), actionSequence([Sequence])))).
preconditionForMethod(If, methodForAction(achieve(Condition), actionSequence(Subtasks))) :-
    \+ sketching,
    Subtasks = [runSequence(Steps), steer(Last), credit(Method)],
    Method = preconditionForMethod(If, methodForAction(achieve(Condition), actionSequence([runSequence(All)]))),
    learned(Method),
    append(Steps, [Final], All),
    ending(Final, Condition, Last).
preconditionForMethod(true, methodForAction(Task, actionSequence([steer(Objective)]))) :-
    once(defaultObjective(Task, Objective)).

%! isHurried is nondet.
%  True if a plan by methods is given up for a far shorter one by search.
isHurried :- circumstance(clockRuns) ; known(clockPred(_)).

%! ending(+Step, +Condition, -Objective) is semidet.
%  True if Objective is to take the last Step of a method so that Condition comes to hold.
ending(doAction(Move), Condition, step((does(Move), Effect))) :- effect(Condition, Effect).
ending(Step, Condition, satisfy(Condition)) :- Step \= doAction(_).

achieved(Conjunct) :- satisfiedConjunct(Conjunct).
achieved(true(Fact)) :- holds(Fact).
achieved(not(true(Fact))) :- \+ holds(Fact).
achieved(gone(Thing)) :- \+ located(Thing, _).

effect(true(Fact), after(Fact)).
effect(not(true(Fact)), \+ after(Fact)).
effect(gone(Thing), \+ (after(Fact), thingAt(Fact, Thing, _))).

%! search(+Task, -Manner, -Primitive) is nondet.
%  True if Task is one search in some Manner. The first answer counts.
search(steer(Objective), Manner, Primitive) :-
    member(Objective-Manner, [boldly(Inner)-bold, thoroughly(Inner)-thorough, provenly(Inner)-proven,
                              shortly(Inner)-shortest, Inner-careful]),
    objective(Inner, Primitive).

%! objective(+Objective, -Primitive) is nondet.
%  True if Objective comes down to one that the planner knows.
objective(Primitive, Primitive) :-
    member(Primitive, [win, anyMove, unplayed, replication, progress, step(_), novel(_)]).
objective(satisfy(Conjunct), conjunct(Conjunct)) :- conjunct(Conjunct).
objective(satisfy(Condition), step(Effect)) :- effect(Condition, Effect).
objective(collect([]), anyMove).
objective(collect([true(Fact)]), step(after(Fact))).
objective(collect([true(Fact), Next|Rest]), step((after(Fact), Others))) :-
    objective(collect([Next|Rest]), step(Others)).
objective(standAt(Thing), step(enters(Thing))).
objective(enter(Thing), step((headsFor(Cell), located(Like, Cell), kind(Like, Kind)))) :- kind(Thing, Kind).
objective(perform(Move), step(does(Move))).
objective(tryAnything, unplayed).

%! defaultObjective(+Task, -Objective) is nondet.
%  True if Task may be left to the planner, where no method does it.
defaultObjective(achieve('PreconditionFn'(Action)), step(plays(Action))).
defaultObjective(achieve(Condition), satisfy(Condition)).
defaultObjective(doAction(Move), perform(Move)).
defaultObjective(gotoLocationOf(_, Thing), standAt(Thing)).
