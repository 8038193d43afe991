/* Mapping repair: when a transferred step fails, which correspondence is to blame, and what play
   has shown that could tell the right partner from the wrong one. `--without repair` and
   `--preset paper` leave this theory out.

   Public: suspectPair/3, mayReplace/4, behaviour/1.

     failed(Step)                 the step that failed, in the target's terms
     carried(Before, After)       a learned fact of the source, and what it became in the target
     corresponds(Source, Target)  the mapping pairs these entities
     learned(Fact)                what play has shown in the game that is asked about
     inSource(Fact)               a finding about the source, or one of its behaviours
*/

:- dynamic failed/1.
:- table suspectPair/3, mayReplace/4, behaviour/1.

%! behaviour(?Fact) is nondet.
%  True if play has shown Fact, which holds no number and so can hold in another game.
behaviour(behavesAs(Item, shield)) :-
    learned(harms(Thing, Status, _, Bare, Worse)),
    learned(harms(Thing, Status, _, Equipment, Better)),
    addsItem(Bare, Equipment, Item),
    losesLess(Better, Worse).
behaviour(behavesAs(Item, weapon)) :-
    learned(affords(Thing, Status, Bare, Weaker)),
    learned(affords(Thing, Status, Equipment, Stronger)),
    addsItem(Bare, Equipment, Item),
    losesLess(Weaker, Stronger).
behaviour(behavesAs(Item, trap)) :- learned(harms(Item, _, _, _, [_|_])), known(portable(Item)).
behaviour(behavesAs(Symbol, Part)) :-
    learned(actionEffect(Move, Patient, [], _, Changes)),
    ( nameOf(Move, Symbol), \+ argument(Move, _, _) ; argument(Move, _, Symbol), known(portable(Symbol)) ),
    once(partOf(Patient, Changes, Part)).

partOf(Patient, Changes, weapon) :- member(Change, Changes), mentions(Change, Patient).
partOf(_, Changes, cure) :-
    member(changesBy(Quantity, Amount), Changes),
    Amount > 0,
    known(vitalQuantity(Quantity)).
partOf(_, Changes, material) :- member(becomesTrue(Fact), Changes), mentions(Fact, 'ResultFn'(_)).
partOf(_, _, dud).

addsItem(Bare, Equipment, Item) :-
    findall(Fact, ( member(Fact, Equipment), \+ member(Fact, Bare) ), [Added]),
    known(acquirable(Item, Added)).

losesLess(Less, More) :- loss(Less, Small), loss(More, Large), Small < Large.

loss(Changes, Loss) :-
    aggregate_all(sum(Fall), ( member(Change, Changes), fall(Change, Fall) ), Loss).

fall(changesBy(_, Amount), Fall) :- Amount < 0, Fall is 0 - Amount.
fall(Change, 100) :- member(Change, [leavesBoard(_), becomesTrue(_)]).

%! suspectPair(?Source, ?Target, ?Ground) is nondet.
%  True if pairing Source with Target may be why the step failed, the likeliest first. Ground is
%  `belied` if the two behave differently, and `implicated` if the step has used Target in vain.
suspectPair(Source, Target, belied) :-
    corresponds(Source, Target),
    inSource(behavesAs(Source, Part)),
    Part \= dud,
    behaviour(behavesAs(Target, _)),
    \+ behaviour(behavesAs(Target, Part)).
suspectPair(Source, Target, belied) :-
    usedBy(Target),
    corresponds(Source, Target),
    behaviour(behavesAs(Target, trap)),
    \+ inSource(behavesAs(Source, trap)).
suspectPair(Source, Target, implicated) :-
    usedBy(Target),
    disappointed(Target),
    \+ known(concerns(_, Target)),
    corresponds(Source, Target).

disappointed(Symbol) :-
    behaviour(behavesAs(Symbol, dud)),
    \+ ( behaviour(behavesAs(Symbol, Part)), Part \= dud ).
disappointed(Thing) :-
    learned(Effect),
    Effect = actionEffect(_, Patient, [], _, _),
    sameKind(Patient, Thing),
    \+ telling(Effect).
disappointed(Item) :- known(equipment(Fact)), known(acquirable(Item, Fact)), learned(harms(_, _, _, [Fact], [_|_])).

usedBy(Symbol) :- failed(Step), beneath(Step, Task), mentions(Task, Part), nameOf(Part, Symbol).

beneath(Task, Task).
beneath(Task, Below) :-
    beneath(Task, Between),
    carried(_, preconditionForMethod(_, methodForAction(Between, actionSequence([runSequence(Steps)])))),
    member(Below, Steps).

%! mayReplace(+Partner, +Suspect, +Ground, +Share) is semidet.
%  True if a new mapping, which scores Share thousandths of the old one, may put Partner in place of
%  Suspect. Without evidence against Suspect, it must be about as good.
mayReplace(Partner, Suspect, Ground, Share) :-
    \+ sameKind(Partner, Suspect),
    ( Ground = belied ; Share >= 985 ).
