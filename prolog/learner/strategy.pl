/* Turns the trace of a won trial into HTN methods. It keeps only the events whose outcome was
   used, and lifts them: no coordinate, direction or plain movement survives.

   Public: learnedMethod/1, ambiguousLifting/1.

   T counts the turns of the trial.
     event(T, Cause, Changes)      Cause is entering(Thing), doing(Move, Patient) or nearness
     needed(T, Fact)               the move at T would have been illegal, or unaided, without Fact
     achieved(T, Conjunct, Facts)  the goal's Conjunct came true for good at T, thanks to Facts
          clearedWay(T)                 the avatar later came to, or beside, a thing that the move at T changed
     changedAlone(Action, Thing)   in some trial, a move of Action changed Thing and nothing else
*/

:- dynamic event/3, needed/2, achieved/3, clearedWay/1, changedAlone/2.
:- table learnedMethod/1, ambiguousLifting/1.

%! learnedMethod(?Method) is nondet.
%  True if Method is part of the strategy that the trace shows.
learnedMethod(preconditionForMethod(true, methodForAction(Task, actionSequence([runSequence(Steps)])))) :-
    reduces(Task, Steps).

reduces(winGame(Role), Steps) :-
    once(known(actionPrimitive(Role, _))),
    inOrder(milestone, Steps).
reduces(Task, [achieve('PreconditionFn'(Move)), doAction(Move)]) :-
    useful(T),
    deedTask(T, Task),
    liftedMove(T, Move).
reduces(achieve('PreconditionFn'(Move)), Steps) :-
    useful(T),
    liftedMove(T, Move),
    inOrder(preparation(T), Steps),
    Steps \= [].

inOrder(Part, Steps) :-
    findall(at(T, Rank, Step), step(Part, T, Rank, Step), Found),
    sort(Found, Sorted),
    findall(Step, member(at(_, _, Step), Sorted), Steps).

%! step(+Part, ?T, ?Rank, ?Task) is nondet.
%  True if Task, done at T, belongs to Part. Rank orders the tasks of one turn.
step(milestone, T, 1, Task) :- decisive(T), deedTask(T, Task).
step(milestone, T, 2, achieve(true(Fact))) :- equipped(T, Fact).
step(milestone, T, Rank, Task) :- achieved(T, Conjunct, Facts), conjunctTask(Conjunct, Facts, Rank, Task).
step(preparation(Later), T, 1, achieve(true(Fact))) :- supplies(T, Fact, Later).

conjunctTask(Conjunct, _, 3, gotoLocationOf(Avatar, Thing)) :-
    known(avatar(Avatar)),
    once(known(placeConjunct(Conjunct, Thing))).
conjunctTask(Conjunct, Facts, 2, achieve(Condition)) :-
    \+ known(placeConjunct(Conjunct, _)),
    ( Facts = [Fact] -> Condition = true(Fact) ; Condition = Conjunct ).

%! decisive(?T) is nondet.
%  True if the action at T mattered in itself: it hit an agent, cleared a way that was then taken,
%  restored what was later lost, or achieved part of the goal.
decisive(T) :- hit(T, Thing), known(agent(Thing)).

decisive(T) :- clearedWay(T).
decisive(T) :- restores(T, _), event(Later, nearness, _), Later > T.
decisive(T) :- known(avatar(_)), event(T, doing(_, _), [_|_]), achieved(T, _, _).

hit(T, Thing) :- event(T, doing(_, Thing), Changes), member(Change, Changes), mentions(Change, Thing).

restores(T, Quantity) :-
    event(T, doing(_, _), Changes),
    member(changesBy(Quantity, Amount), Changes),
    Amount > 0,
    known(vitalQuantity(Quantity)).

%! useful(?T) is nondet.
%  True if the action at T was decisive, or made a useful action legal.
useful(T) :- decisive(T).
useful(T) :- useful(Later), supplies(T, _, Later), event(T, doing(_, _), _).

supplies(T, Fact, Later) :-
    needed(Later, Fact),
    aggregate_all(max(When), ( gains(When, Fact), When < Later ), T).

gains(T, Fact) :- event(T, _, Changes), member(becomesTrue(Fact), Changes).

%! equipped(?T, ?Fact) is nondet.
%  True if Fact put on equipment at T, and there was fighting afterwards.
equipped(T, Fact) :-
    gains(T, Fact),
    known(equipment(Fact)),
    \+ needed(_, Fact),
    \+ ( achieved(T, _, [Other]), argument(Other, _, Item), argument(Fact, _, Item) ),
    once(( fighting(Later), Later > T )).

fighting(T) :- event(T, nearness, _).
fighting(T) :- event(T, entering(Thing), _), known(guardsAgainst(_, Thing)).
fighting(T) :- event(T, entering(Thing), [_|_]), \+ known(portable(Thing)).

%! deedTask(+T, -Task) is semidet.
%  True if Task names what the action at T was for.
deedTask(T, achieve(Effect)) :- once(mainEffect(T, Found)), Effect = Found.

mainEffect(T, Effect) :-
    patientAt(T, Thing),
    event(T, doing(_, Thing), Changes),
    member(Change, Changes),
    mentions(Change, Thing),
    qualitative(Change, Specific),
    replaced(Thing, 'LikeFn'(Thing), Specific, Effect).
mainEffect(T, directionOfChange(Quantity, 'PositiveChange')) :- restores(T, Quantity).
mainEffect(T, true(Fact)) :- supplies(T, Fact, _).
mainEffect(T, Effect) :- event(T, doing(_, _), [Change|_]), qualitative(Change, Effect).

qualitative(changesBy(Quantity, Amount), directionOfChange(Quantity, Way)) :-
    ( Amount > 0 -> Way = 'PositiveChange' ; Way = 'NegativeChange' ).
qualitative(Change, Change) :- Change \= changesBy(_, _).

%! liftedMove(+T, -Lifted) is semidet.
%  True if Lifted describes the move at T by its patient, where that is clear.
liftedMove(T, Lifted) :-
    once(event(T, doing(Move, _), _)),
    (   patientAt(T, Thing)
    ->  replaced(Thing, 'LikeFn'(Thing), Move, Named),
        replaced('SomeDirection', 'DirectionToFn'('LikeFn'(Thing)), Named, Lifted)
    ;   Lifted = Move
    ).

%! patientAt(+T, -Thing) is semidet.
%  True if the action at T was meant for Thing: it hit one kind of thing, or other trials say which.
patientAt(T, Thing) :- once(clearPatient(T, Found)), Thing = Found.

clearPatient(T, Thing) :- hit(T, Thing), \+ ( hit(T, Other), \+ sameKind(Other, Thing) ).
clearPatient(T, Thing) :-
    hit(T, Thing),
    event(T, doing(Move, _), _),
    nameOf(Move, Action),
    changedAlone(Action, Other),
    sameKind(Other, Thing).

%! ambiguousLifting(?T) is nondet.
%  True if the action at T mattered, but it is not yet clear what it was meant for.
ambiguousLifting(T) :- useful(T), hit(T, _), \+ patientAt(T, _).
