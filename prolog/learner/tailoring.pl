/* Fits a transferred strategy to this world. `--without tailoring` leaves this theory out.

   Public: shortcut/2, reckless/1, and methods that are tried before the strategy's own.
*/

%! shortcut(+Task, -Objective) is nondet.
%  True if the steps of Task are dropped where the planner meets Objective with less danger.
shortcut(winGame(_), win).

%! reckless(-Objective) is nondet.
%  True if a strategy is given up where it takes a step that meets Objective: it has done nothing
%  about a danger that no source has shown, and that will wait while experiments come first.
reckless(novel(( exposure(Kind, Footing), isA(Kind, fixture) ))) :- member(Footing, [plain, beside(plain)]).
reckless(novel(hurtWhileWeak(_))).

% A harm may be greater here than in the source, so what restores life is used as soon as it is had.
preconditionForMethod(true, methodForAction(achieve(true(Fact)), actionSequence(Steps))) :-
    \+ circumstance(won),
    \+ holds(Fact),
    known(acquirable(Item, Fact)),
    known(enabledBy(Action, Item)),
    known(vitalQuantity(Vital)),
    arg(1, Vital, P),
    known(influencedByAction(P, Action)),
    \+ known(affects(Action, _)),
    \+ known(movementAction(Action)),
    Steps = [steer(satisfy(true(Fact))), steer(step((plays(Action), \+ after(Fact), isHealed)))].

% What the strategy would have the player come to hold is fetched in whatever order the map favours,
% and the rest is left to the planner.
preconditionForMethod(true, methodForAction(winGame(Who), actionSequence([steer(collect(Items)), steer(win)]))) :-
    \+ circumstance(won),
    learned(preconditionForMethod(_, methodForAction(winGame(Who), actionSequence([runSequence(Steps)])))),
    findall(true(Fact),
            ( member(achieve(true(Fact)), Steps), known(equipment(Fact)), \+ holds(Fact) ),
            Items),
    Items = [_, _|_].
