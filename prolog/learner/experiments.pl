/* What to do next (Hinrichs and Forbus 2011, Figure 8): follow a strategy if one is known, and
   otherwise serve the first learning goal for which the model holds a plan. A goal that finds no
   plan is postponed until the model changes or a trial starts.

   Public: learningGoal/1, experiment/3, risk/1, penalty/2.

     legalNow(Move)       the legal moves
     wasLegal(Action)     a move of this name has been legal at some time
     hasHeld(P)           a fact of this name has held at some time
     circumstance(Fact)   of the trial, where Fact is one of:
       won, atStart, clockRuns
       timeUnknown            the rules have a clock, and the model has no clause on it
       strategy(Task)         a strategy for winning is known
       precedent(Move)        Move won from here in a twin of this world
       unexplained(Action)    Action is worth a try, for the sake of later problems
       confounded(Action)     so is one that has only been played with one object in two places
       actsOnUnnamed          so is what decides whether an object that a move does not name is affected
       explained              each action of a black box has a known effect, and no move is an exception
       longerSearches(Count)  so many thorough searches, each longer than the last, have yet to be tried
*/

:- dynamic legalNow/1, wasLegal/1, hasHeld/1, circumstance/1.

%! decision(-Goal, -Task) is nondet.
%  True if Task may be done next, for the sake of Goal. Once the world has been won, only moves
%  that have been played are taken, so that no later trial ends worse. While the model cannot tell how
%  much time is left, it wastes none.
decision(followStrategy, provenly(Task)) :- circumstance(won), circumstance(strategy(Task)).
decision(repeatWin, steer(provenly(win))) :- circumstance(won).
decision(followPrecedent, steer(boldly(step(does(Move))))) :- circumstance(precedent(Move)).
decision(effectsOf(Action), steer(novel(playsDistinctly(Action)))) :- circumstance(confounded(Action)).
decision(effectsOf(Action), steer(novel(plays(Action)))) :- circumstance(unexplained(Action)).
decision(howToMake(legal), steer(novel(brings(_)))) :- once(( circumstance(unexplained(Action)), neverLegal(Action) )).
decision(effectsOf(bystanders), steer(novel(changesWhile(_, _, _)))) :- circumstance(actsOnUnnamed).
decision(spareTime, steer(shortly(win))) :- circumstance(timeUnknown), circumstance(atStart), \+ onBoard.
decision(followStrategy, Task) :- circumstance(strategy(Task)).
decision(Goal, Task) :- learningGoal(Goal), experiment(_, Goal, Task), \+ isDone(Task).

isDone(steer(collect(Conditions))) :- forall(member(Condition, Conditions), achieved(Condition)).
isDone(steer(satisfy(Condition))) :- achieved(Condition).

%! learningGoal(?Goal) is nondet.
%  True if Goal is open. A safe win comes first. Then come the doubts that can be settled safely,
%  bottom-up: what things afford, and what actions do. Likely losses come after those, and last
%  whatever has merely not been tried.
learningGoal(decompositionOf(goal)).
learningGoal(choiceOf(mappings)).
learningGoal(effectsOf(advisedMoves)).
learningGoal(searchFurther(Time)) :-
    circumstance(explained),
    circumstance(longerSearches(Left)),
    between(1, Left, Time).
learningGoal(despiteThreats(conditionsOf(dangers))) :- onBoard, once(treated(_)).
learningGoal(Goal) :-
    onBoard,
    member(Goal, [movementsOf(agents), effectsOf(aptAims), effectsOf(aptMoves), affordancesOf(things)]).
learningGoal(searchFor(goal)) :- \+ onBoard, circumstance(atStart).
learningGoal(Goal) :-
    \+ onBoard,
    member(Goal, [effectsOf(actions), howToMake(predicates), effectsOf(contexts)]).
learningGoal(despiteThreats(conditionsOf(dangers))) :- onBoard.
learningGoal(despiteThreats(decompositionOf(goal))).
learningGoal(despiteThreats(Goal)) :- onBoard, member(Goal, [effectsOf(aptMoves), effectsOf(aptAims)]).
learningGoal(searchFor(goal)) :- onBoard, circumstance(atStart).
learningGoal(Goal) :- onBoard, member(Goal, [effectsOf(aims), effectsOf(actions), effectsOf(actionsAlone)]).
learningGoal(searchFor(goal)) :- \+ circumstance(atStart), \+ ( onBoard, circumstance(clockRuns) ).
learningGoal(decompositionOf(conjuncts)).
learningGoal(Goal) :- member(Goal, [effectsOf(arguments), effectsOf(facts)]).
learningGoal(despiteThreats(Goal)) :-
    onBoard,
    member(Goal, [affordancesOf(things), remediesFor(dangers), effectsOf(aims)]).
learningGoal(despiteThreats(Goal)) :-
    member(Goal, [effectsOf(actions), howToMake(predicates), effectsOf(contexts)]).
learningGoal(affordancesOf(cells)) :- onBoard.
learningGoal(effectsOf(pairs)).
learningGoal(effectsOf(triples)) :- \+ onBoard.
learningGoal(explore).
learningGoal(despiteThreats(explore)).
learningGoal(roleOfChance) :- \+ known(dependsOn(_, _)).
learningGoal(playOn) :- circumstance(clockRuns).

onBoard :- known(position(_, _, _, _)), !.

%! experiment(?Name, +Goal, -Task) is nondet.
%  True if the experiment Name serves Goal by doing Task; see tasks.pl.
experiment(goForWin, decompositionOf(goal), steer(win)).
experiment(think, searchFor(goal), steer(thoroughly(win))).
experiment(think, searchFurther(_), steer(thoroughly(win))).
experiment(tellApart, choiceOf(mappings), steer(novel(plays(Action)))) :-
    carried(disputed(Action)),
    once(( legalNow(Move), actionOf(Move, Action) )).
experiment(tryAction, effectsOf(advisedMoves), steer(novel(does(Move)))) :-
    learned(preconditionForMethod(_, methodForAction(winGame(_), actionSequence([runSequence(Steps)])))),
    member(doAction(Move), Steps).
experiment(followMethods, decompositionOf(conjuncts), achieve(goal)) :- circumstance(strategy(_)).
experiment(climb, decompositionOf(conjuncts), steer(progress)).
experiment(visit, affordancesOf(things), steer(novel(visits(_)))).
experiment(visit, affordancesOf(cells), steer(novel(destination(_)))).
experiment(watch, movementsOf(agents), steer(novel(watches(_, _)))).
experiment(meet, conditionsOf(dangers), steer(novel(encounter(_, _)))).
experiment(meet, remediesFor(dangers), steer(novel(encounterWith(_, _)))).
experiment(tryAction, effectsOf(aptMoves), steer(novel(playsAptly(_)))).
experiment(tryAction, effectsOf(aptAims), steer(novel(aimsAptly(_, _)))).
experiment(tryAction, effectsOf(aims), steer(novel(aims(_, _)))).
experiment(tryAction, effectsOf(actions), steer(novel(plays(_)))).
experiment(tryAction, howToMake(predicates), steer(novel(playsToward(_, _)))) :- once(neverHeld(_)).
experiment(repeat, effectsOf(actionsAlone), steer(novel(playsInPeace(_)))).
experiment(repeat, effectsOf(contexts), steer(novel(playsIn(_, _)))).
experiment(repeat, effectsOf(arguments), steer(novel(playsWith(_, _)))).
experiment(repeat, effectsOf(pairs), steer(novel(playsWhile(_, _)))).
experiment(repeat, effectsOf(triples), steer(novel(playsAmid(_, _, _)))).
experiment(repeat, roleOfChance, steer(replication)).
experiment(step, effectsOf(facts), steer(novel(brings(_)))).
experiment(step, explore, steer(unplayed)).
experiment(step, playOn, steer(boldly(anyMove))).
experiment(dare, despiteThreats(Goal), steer(boldly(Objective))) :- experiment(_, Goal, steer(Objective)).

%! neverLegal(?Action) is nondet.
%  True if no move of Action has yet been legal.
neverLegal(Action) :- moveSignature(Form), actionOf(Form, Action), \+ wasLegal(Action).

%! neverHeld(?P) is nondet.
%  True if no fact of P has yet held.
neverHeld(P) :- signature(Form), actionOf(Form, P), \+ hasHeld(P).

%! penalty(?Objective, ?Moves) is nondet.
%  True if a search would rather play so many more Moves than a step that meets Objective.
penalty(Objective, 30) :- risk(Objective).
penalty(step(isHurt), 6) :- once(known(vitalQuantity(_))).
penalty(step(skirts(_)), 2) :- once(known(agent(_))).

%! risk(?Objective) is nondet.
%  True if a step that meets Objective is taken only by a bold search.
risk(novel(exposure(_, _))) :- onBoard.
risk(novel(hurtWhileWeak(_))) :- someAgent, once(known(vitalQuantity(_))).
