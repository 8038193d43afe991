/* Whether an analogy is good enough to act on. Any two worlds match a little, and knowledge carried
   over by such a match misleads as often as it helps.

   Public: soundAnalogy/0, isHarmless/1, areAlike/0, isIdea/1.

     similarity(Both, Source)  the mapping's score, in percent of both cases' and of the source's
     carried(Before, After)    something learned in the source, and what it became in the target
*/

:- dynamic similarity/2, carried/2.

%! soundAnalogy is semidet.
%  True if the worlds are alike as a whole, or share an idea, or are near enough and have a
%  strategy of several steps in common.
soundAnalogy :- areAlike.
soundAnalogy :- carried(Clause, _), isIdea(Clause).
soundAnalogy :-
    similarity(Both, _),
    Both >= 45,
    carried(Method, Image),
    winningSteps(Method, Steps),
    winningSteps(Image, Kept),
    Kept = [_, _|_],
    \+ ( member(Step, Steps), \+ isSourceGoal(Step), \+ resolved(Step, _) ).

%! isHarmless(+Knowledge) is semidet.
%  True if Knowledge crosses even by an unsound analogy: how the clock runs, and a strategy that calls for an
%  action, since a strategy is followed only where the target's own model says that it wins.
isHarmless((adds(_, Fact) :- _)) :- nameOf(Fact, P), known(clockPred(P)).
isHarmless(Method) :- winningSteps(Method, Steps), memberchk(doAction(_), Steps).

winningSteps(preconditionForMethod(_, methodForAction(winGame(_), actionSequence([runSequence(Steps)]))), Steps).

areAlike :- similarity(Both, Source), ( Both >= 60 ; Source >= 80 ).

%! isIdea(+Clause) is semidet.
%  True if the source's Clause says what an action does that is no movement, or what a movement
%  pushes. Between worlds that are not alike only such clauses are carried, and not how things move or harm.
isIdea((Head :- _)) :- arg(1, Head, Move), nameOf(Move, Action), \+ inSource(movementAction(Action)).
isIdea((_ :- Body)) :- goalsOf(Body, Goals), memberchk(beyond(_), Goals).
