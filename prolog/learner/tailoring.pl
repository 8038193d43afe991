/* Fits a transferred strategy to the target's map and goal. `--without tailoring` and
   `--preset paper` leave this theory out.

   Public: clauses for variant/2, inAnyOrder/2 and preconditionForMethod/2.

     stepsTo(Thing, Count)  how far Thing is from the avatar, by the map
*/

%! variant(+Steps, -Variant) is nondet.
%  True if Variant may win in place of Steps: without the steps that this game has no use for, then
%  in the order of the map, then with any one step left out.
variant(Steps, Variant) :-
    findall(Step, ( member(Step, Steps), \+ pointless(Step) ), Needed),
    (   Variant = Needed
    ;   inMapOrder(Needed, Variant)
    ;   select(Step, Needed, Variant), \+ goalStep(Step)
    ).

pointless(achieve(true(Fact))) :-
    \+ goalStep(achieve(true(Fact))),
    \+ known(acquirable(_, Fact)),
    \+ mentions(Fact, 'ResultFn'(_)).
pointless(Step) :-
    Step = achieve(Change),
    member(Change, [directionOfChange(_, _), leavesBoard(_), becomesTrue(_), becomesFalse(_)]),
    \+ goalStep(Step),
    \+ ( subtask(Step, doAction(Move)), nameOf(Move, Action), known(actionPrimitive(_, Action)) ).

subtask(Task, Subtask) :-
    learned(preconditionForMethod(_, methodForAction(Task, actionSequence([runSequence(Steps)])))),
    member(Subtask, Steps).

inMapOrder(Steps, Ordered) :-
    findall(Far-Step, ( member(Step, Steps), remoteness(Step, Far) ), Keyed),
    msort(Keyed, Sorted),
    findall(Step, member(_-Step, Sorted), Ordered).

%! remoteness(+Step, -Far) is det.
%  True if Far sorts Step by the nearest thing that it names, with what ends the game last.
remoteness(Step, at(Ends, Nearest)) :-
    ( mentions(Step, Prize), known(concerns(Conjunct, Prize)), known(endsGame(Conjunct)) -> Ends = 1 ; Ends = 0 ),
    ( aggregate_all(min(Count), ( mentions(Step, Thing), stepsTo(Thing, Count) ), Least) -> Nearest = Least ; Nearest = 0 ).

%! inAnyOrder(+Task, -Conditions) is semidet.
%  True if a transferred method for Task only gathers items, so that the map may order them.
inAnyOrder(Task, Conditions) :-
    Task = achieve('PreconditionFn'(_)),
    transferred(preconditionForMethod(_, methodForAction(Task, actionSequence([runSequence(Steps)])))),
    Steps = [_, _|_],
    findall(true(Fact), ( member(achieve(true(Fact)), Steps), known(acquirable(_, Fact)) ), Conditions),
    length(Steps, Count),
    length(Conditions, Count).

%! preconditionForMethod(?Precondition, +Method) is nondet.
%  Where only dangers borrowed from another game rule a task out, it is tried all the same; and
%  so is a deed whose effect is only borrowed.
preconditionForMethod(( transferred(harms(_, _, _, _, _)), \+ observed(harms(_, _, _, _, _)) ),
                      methodForAction(Task, actionSequence([steer(boldly(Objective))]))) :-
    once(objective(Task, Objective)).
preconditionForMethod(transferred(actionEffect(_, _, _, _, _)),
                      methodForAction(doAction(Move), actionSequence([steer(boldly(perform(Move)))]))).
