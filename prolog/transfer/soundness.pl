/* Whether an analogy is good enough to act on. Any two grid games match a little, and knowledge
   carried over by such a match misleads as often as it helps.

   Public: soundAnalogy/0.

     similarity(Both, Source)  the mapping's score, in percent of both cases' and of the source's
     carried(Before, After)  a learned fact of the source, and what it became in the target
*/

:- dynamic similarity/2, carried/2.
:- table soundAnalogy/0.

%! soundAnalogy is semidet.
%  True if the games are alike as a whole, or share an idea: most steps of the source's strategy
%  have a counterpart, and one of them is more than the target's own goal; or the same equipment
%  meets the same danger; or the two goals fall into the same several steps.
soundAnalogy :- similarity(Both, Source), ( Both >= 60 ; Source >= 80 ).
soundAnalogy :-
    carried(Before, After),
    winningSteps(Before, Learned),
    winningSteps(After, Steps),
    length(Learned, Taught),
    length(Steps, Count),
    Count * 2 > Taught,
    member(Step, Steps),
    \+ goalStep(Step),
    carried(_, preconditionForMethod(_, methodForAction(Step, actionSequence([runSequence(Means)])))),
    member(doAction(_), Means).

soundAnalogy :-
    carried(_, After),
    winningSteps(After, Steps),
    member(achieve(true(Fact)), Steps),
    known(guardsAgainst(Fact, Thing)),
    carried(_, Law),
    member(Law, [harms(Thing, _, _, [Fact], _), affords(Thing, _, [Fact], [_|_])]).

soundAnalogy :-
    findall(Conjunct, inSource(goalConjunct(Conjunct)), Theirs),
    findall(Conjunct, known(goalConjunct(Conjunct)), Ours),
    length(Theirs, Count),
    length(Ours, Count),
    carried(_, After),
    winningSteps(After, Steps),
    findall(Step, ( member(Step, Steps), servesGoal(Step) ), [_, _|_]).

servesGoal(Step) :- goalStep(Step).
servesGoal(achieve(true(Fact))) :- known(acquirable(Item, Fact)), known(concerns(_, Item)).

winningSteps(preconditionForMethod(_, methodForAction(winGame(_), actionSequence([runSequence(Steps)]))), Steps).
