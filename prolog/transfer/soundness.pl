/* Whether an analogy is good enough to act on. Any two grid games match a little, and knowledge
   carried over by such a match misleads as often as it helps.

   Public: soundAnalogy/0.

     similarity(Percent)     the mapping's normalised score
     carried(Before, After)  a learned fact of the source, and what it became in the target
*/

:- dynamic similarity/1, carried/2.
:- table soundAnalogy/0.

%! soundAnalogy is semidet.
%  True if the games are alike as a whole, or share an idea: every step of the source's strategy
%  has a counterpart, and one of them is more than the target's own goal.
soundAnalogy :- similarity(Percent), Percent >= 60.
soundAnalogy :-
    carried(Before, After),
    winningSteps(Before, Learned),
    winningSteps(After, Steps),
    length(Learned, Count),
    length(Steps, Count),
    member(Step, Steps),
    \+ goalStep(Step),
    carried(_, preconditionForMethod(_, methodForAction(Step, actionSequence([runSequence(Means)])))),
    member(doAction(_), Means).

winningSteps(preconditionForMethod(_, methodForAction(winGame(_), actionSequence([runSequence(Steps)]))), Steps).
