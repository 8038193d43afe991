/* What to do next (Hinrichs and Forbus 2011, Figure 8): follow a winning strategy if one is known,
   else run an experiment that serves a learning goal, else explore.

   Public: decision/2, learningGoal/1, experiment/3.

     onBoard(Thing, Status)  what lies on the board, nearest first
     legalNow(Move)          the legal moves
     wasLegal(Action)        a move of this name has been legal at some time
     postponed(Goal)         Goal has been pursued as far as present knowledge allows
     studying                the game has been won, and this trial is for learning more
*/

:- dynamic onBoard/2, legalNow/1, wasLegal/1, postponed/1, studying/0, furtherGoal/1.
:- table decision/2, learningGoal/1, experiment/3, conjunctInOrder/1, lesson/1, oneAttempt/1.

%! decision(-Goal, -Task) is nondet.
%  True if Task may be done next, for the sake of Goal. The first whose Goal is not postponed is taken.
decision(Goal, Task) :- purpose(Goal), \+ postponed(Goal), once(plannedFor(Goal, Task)).

purpose(Goal) :- \+ baffled, bearing(Goal).
purpose(followStrategy) :- \+ studying, strategy(_).
purpose(Goal) :- learningGoal(Goal).
purpose(explore).

plannedFor(followStrategy, winGame(Role)) :- strategy(Role).
plannedFor(explore, steer(tryAnything)).
plannedFor(Goal, Task) :- experiment(_, Goal, Task).

strategy(Role) :- learned(preconditionForMethod(_, methodForAction(winGame(Role), _))).

%! bearing(?Goal) is nondet.
%  True if Goal is to learn where a movement leads. No path can be planned without that.
bearing(headingOf(Move)) :-
    legalNow(Move),
    nameOf(Move, Action),
    known(movementAction(Action)),
    \+ known(heading(Move, _, _)),
    \+ learned(heading(Move, _, _)),
    \+ argument(Move, _, 'OffsetFn'(_, _)).

%! baffled is semidet.
%  True if a dozen movements have been found unsafe to try. A game may offer hundreds, which all
%  look alike until they are tried, so the rest wait for the next lesson too.
baffled :- findall(Move, postponed(headingOf(Move)), Moves), length(Moves, Count), Count >= 12.

%! learningGoal(?Goal) is nondet.
%  True if Goal is open. The order is bottom-up: what things afford, when actions apply and what
%  they do, and then how the goal decomposes. A suspect is approached on purpose only when
%  nothing else is left, or when the game has been won and there are trials to spare. Last come
%  the goals that the learned model says are fatal, since it may be wrong.
learningGoal(affordancesOf(Thing)) :- untried(Thing), \+ suspect(Thing).
learningGoal(applicabilityOf(Action)) :- deliberate(Action), \+ wasLegal(Action), \+ lacksMeans(Action).
learningGoal(effectsOf(Action, Patient)) :- known(enabledBy(Action, _)), available(Action, Patient).
learningGoal(effectsOf(Action, Patient)) :- available(Action, Patient).
learningGoal(Goal) :- studying, risky(Goal).
learningGoal(decompositionOf(goal)).
learningGoal(howTo(Task)) :- learned(openQuestion(Task)).
learningGoal(decompositionOf(Conjunct)) :- conjunctInOrder(Conjunct), \+ known(endsGame(Conjunct)).
learningGoal(Goal) :- risky(Goal).
learningGoal(Goal) :- furtherGoal(Goal).
learningGoal(recheck(Action, Patient)) :- disappointing(Action, Patient).
learningGoal(despiteThreats(Goal)) :-
    once(( learned(harms(Threat, _, _, _, _)), known(agent(Threat)) )),
    (   Goal = affordancesOf(Thing), untried(Thing), \+ known(fixture(Thing))
    ;   Goal = effectsOf(Action, Patient), deliberate(Action), \+ lacksMeans(Action), patient(Action, Patient)
    ;   Goal = decompositionOf(goal)
    ).

available(Action, Patient) :- deliberate(Action), wasLegal(Action), patient(Action, Patient).

risky(affordancesOf(Thing)) :- untried(Thing), suspect(Thing).
risky(harmFrom(Thing)) :-
    onBoard(Thing, Status),
    known(agent(Thing)),
    suspect(Thing),
    \+ ( observed(harms(Other, Status, _, _, _)), sameKind(Other, Thing) ),
    \+ ( Status \= [], observed(affords(Other, Status, _, _)), sameKind(Other, Thing) ).
risky(aftermathOf(Quantity)) :-
    studying,
    observed(actionEffect(_, Thing, [], _, Changes)),
    known(agent(Thing)),
    member(changesBy(Quantity, Amount), Changes),
    Amount < 0,
    mentions(Quantity, Thing),
    \+ ( onBoard(Spent, [_|_]), known(agent(Spent)) ),
    \+ ( ( observed(harms(Other, [_|_], _, _, _)) ; observed(affords(Other, [_|_], _, _)) ), known(agent(Other)) ).

%! disappointing(?Action, ?Patient) is nondet.
%  True if Action has done nothing of note so far, though the rules say that it can hurt an agent
%  or help the avatar.
disappointing(Action, Patient) :-
    deliberate(Action),
    wasLegal(Action),
    known(enabledBy(Action, _)),
    once(( known(vitalQuantity(Quantity)), arg(1, Quantity, P), known(influencedByAction(P, Action)) )),
    patient(Action, Patient),
    \+ known(fixture(Patient)),
    \+ ( observed(Effect), Effect = actionEffect(Move, _, _, _, _), nameOf(Move, Action), telling(Effect) ).

untried(Thing) :-
    onBoard(Thing, Status),
    \+ known(scenery(Thing)),
    \+ ( known(placeConjunct(Conjunct, Thing)), known(endsGame(Conjunct)) ),
    \+ ( known(acquirable(Thing, _)), known(concerns(Conjunct, Thing)), known(endsGame(Conjunct)) ),
    \+ ( observed(affords(Other, Status, Equipment, _)), sameKind(Other, Thing),
         \+ betterEquipped(Thing, Equipment) ),
    \+ ( observed(harms(Other, Status, withinOf(0), _, _)), sameKind(Other, Thing) ),
    once(( onBoard(Nearest, Status), sameKind(Nearest, Thing) )),
    Nearest = Thing.

betterEquipped(Thing, Equipment) :-
    \+ known(portable(Thing)),
    holds(true(Fact)),
    known(equipment(Fact)),
    \+ member(Fact, Equipment).

lacksMeans(Action) :-
    known(conditionOf(P, Action)),
    known(possessionPred(P)),
    \+ known(enabledBy(Action, _)).

deliberate(Action) :-
    ( known(actionPrimitive(_, Action)) ; wasLegal(Action) ),
    \+ routine(Action).

patient(Action, Thing) :- known(affects(Action, Thing)), exemplar(Thing).
patient(Action, noPatient) :- \+ known(affects(Action, _)).
patient(Action, noPatient) :-
    known(enabledBy(Action, Item)),
    known(concerns(not(_), Item)).

%! oneAttempt(+Goal) is semidet.
%  True if Goal may stay open though its experiment succeeds, and so is postponed after it.
oneAttempt(Goal) :- member(Goal, [harmFrom(_), conditionsOf(_), recheck(_, _), despiteThreats(_)]).

%! lesson(?Fact) is nondet.
%  True if Fact could open a way that the learned model did not have. Each new one reopens the
%  postponed goals.
lesson(heading(Move, X, Y)) :- learned(heading(Move, X, Y)).
lesson(Fact) :- learned(Fact), member(Fact, [affordsWhen(_, _, _, _), blockedBy(_)]).
lesson(Fact) :- learned(Fact), Fact = actionEffect(_, _, _, _, _), telling(Fact).
lesson(affords(Thing, Status, Equipment, Change)) :-
    learned(affords(Thing, Status, Equipment, Changes)),
    member(Change, Changes),
    \+ presumedEffect(Thing, Change),
    \+ ( known(portable(Thing)), Change = changesBy(_, _) ).

%! conjunctInOrder(?Conjunct) is nondet.
%  True for each conjunct of the goal, with those that end the game last.
conjunctInOrder(Conjunct) :- known(goalConjunct(Conjunct)), \+ known(endsGame(Conjunct)).
conjunctInOrder(Conjunct) :- known(endsGame(Conjunct)), \+ known(placeConjunct(Conjunct, _)).
conjunctInOrder(Conjunct) :- known(endsGame(Conjunct)).

%! experiment(?Name, +Goal, -Task) is nondet.
%  True if the experiment Name serves Goal by doing Task.
experiment(step, headingOf(Move), steer(tryMove(Move))).
experiment(visit, affordancesOf(Thing), steer(enter(Thing))).
experiment(revisit, conditionsOf(Thing), steer(enterAnew(Thing))).
experiment(meet, harmFrom(Thing), steer(standAt(Thing))).
experiment(enable, applicabilityOf(Action), achieve('PreconditionFn'(Action))).
experiment(tryAction, effectsOf(Action, Patient), steer(tryOut(Action, Patient))).
experiment(repeat, recheck(Action, Patient), steer(tryAgain(Action, Patient))).
experiment(defeat, aftermathOf(Quantity), achieve(directionOfChange(Quantity, 'NegativeChange'))).
experiment(goForWin, decompositionOf(goal), steer(win)).
experiment(climb, decompositionOf(Conjunct), achieve(Conjunct)) :- known(goalConjunct(Conjunct)).
experiment(dare, despiteThreats(Goal), steer(boldly(Objective))) :- experiment(_, Goal, steer(Objective)).
experiment(retry, howTo(Task), Task).
