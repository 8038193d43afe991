/* The hypotheses among which play decides. Of those that fit equally well, the first is kept.

   Public: reachHypothesis/2, harmHypothesis/1, gaitHypothesis/2.

   Spatial relations of a thing to the avatar, once both have moved:
     withinOf(N)          at most N steps apart, so withinOf(0) is the same cell
     aheadBy(N, Spread)   at most Spread steps from the cell N ahead, the way the move points
     aheadAsNamed(Spread) the same, where N is the number in the move
     inLineOfFire         anywhere ahead, the way the move points
     withinSquareOf(N)    at most N rows and N columns apart
     sameRowOrColumn, bumpedInto, namedInMove, atAnyDistance
     atMost(N, R)         R, and at most N steps apart
     atTurnStart(R)       R, before either had moved
     unobstructed(R)      R, with no wall between the two
     beforeItMoved(R)     R, of the place where the thing began the turn
*/

:- dynamic circumstance/2, furtherReach/2, furtherHarm/1, furtherGait/2.
:- table circumstance/2, furtherGait/2, reachHypothesis/2, harmHypothesis/1, gaitHypothesis/2.

%! reachHypothesis(+Move, ?Relation) is nondet.
%  True if Move may affect the things in Relation to the avatar. Experiments aim by the first.
reachHypothesis(Move, namedInMove) :-
    nameOf(Move, Action),
    argument(Move, _, Thing),
    known(affects(Action, Thing)).
reachHypothesis(Move, Relation) :-
    directed(Move),
    once(( argument(Move, _, Range), integer(Range) )),
    between(0, 2, Spread),
    member(Relation, [aheadAsNamed(Spread), beforeItMoved(aheadAsNamed(Spread))]).
reachHypothesis(Move, aheadBy(1, 0)) :- directed(Move), atArmsLength(Move).
reachHypothesis(Move, aheadBy(1, Spread)) :- nameOf(Move, Action), known(namesCell(Action, _, _)), between(0, 2, Spread).
reachHypothesis(Move, Line) :-
    directed(Move),
    member(Ray, [inLineOfFire, unobstructed(inLineOfFire)]),
    member(Line, [Ray, beforeItMoved(Ray)]).
reachHypothesis(Move, aheadBy(Range, Spread)) :-
    directed(Move),
    between(0, 1, Spread),
    between(1, 3, Range).
reachHypothesis(_, withinOf(Range)) :- between(1, 3, Range).
reachHypothesis(_, beforeItMoved(withinOf(Range))) :- between(1, 3, Range).
reachHypothesis(Move, Relation) :- furtherReach(Move, Relation).
reachHypothesis(_, sameRowOrColumn).
reachHypothesis(_, atAnyDistance).

directed(Move) :- argument(Move, _, 'SomeDirection').

atArmsLength(Move) :-
    nameOf(Move, Action),
    \+ ( known(affects(Action, Thing)), known(agent(Thing)) ),
    known(spatialLocationPred(Location)),
    known(conditionOf(Location, Action)).

%! harmHypothesis(?Relation) is nondet.
%  True if a thing may harm an avatar that stands in Relation to it.
harmHypothesis(withinOf(0)).
harmHypothesis(atTurnStart(withinOf(0))) :- once(known(touchedBy(_, standing))).
harmHypothesis(beforeItMoved(withinOf(1))).
harmHypothesis(withinOf(1)).
harmHypothesis(beforeItMoved(withinOf(2))).
harmHypothesis(withinOf(2)).
harmHypothesis(sameRowOrColumn).
harmHypothesis(Relation) :- furtherHarm(Relation).

%! gaitHypothesis(+Status, ?Gait) is nondet.
%  True if an agent with Status may move by Gait: staysPut, or
%  chase(Steps, AlongRowsFirst, Moves, Arrival, Range), which takes greedy steps to the avatar.
%  AlongRowsFirst and Moves are conditions: always, never or true(Fact). Once all of these have
%  erred, the answers to furtherGait(Status, Gait) are tried too.
gaitHypothesis([_|_], staysPut).
gaitHypothesis(_, chase(Steps, AlongRowsFirst, Moves, Arrival, Range)) :-
    member(Range, [atAnyDistance, whenInSight]),
    member(Arrival, [stepsOnto, stopsShort]),
    ( Moves = always ; toggle(Moves) ),
    between(1, 3, Steps),
    ( AlongRowsFirst = always ; AlongRowsFirst = never ; toggle(AlongRowsFirst) ).
gaitHypothesis(_, staysPut).


toggle(true(Flag)) :-
    known(spatialLocationPred(Location)),
    known(influences(Flag, Location)),
    known(ggpArity(Flag, 0)).

toggle(not(true(Flag))) :- known(blinkingPred(Flag)), toggle(true(Flag)).
