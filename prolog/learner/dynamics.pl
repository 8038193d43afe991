/* Further ways in which a world may work, beyond the paper's games: each family is tried with every
   range and speed in a span. `--preset paper` leaves this theory out.

   Public: clauses for furtherReach/2, furtherHarm/1, furtherGait/2, furtherGoal/1 and circumstance/2.

   Gaits:
     followsRoute       goes from each cell where it went before, or else on as it faces
     lagging(Gait)      heads for the cell that the avatar has just left
     stubborn(Gait)     stops at a wall, and tries no second way
     throughWalls(Gait), fleeing(Gait)
   A chase may begin along its row ifLonger or unlessShorter, and only withinOf(N).
*/

furtherReach(Move, atMost(Range, Line)) :-
    directed(Move),
    between(1, 8, Range),
    member(Ray, [unobstructed(inLineOfFire), inLineOfFire]),
    member(Line, [Ray, beforeItMoved(Ray)]).
furtherReach(Move, beforeItMoved(aheadBy(Range, Spread))) :-
    directed(Move),
    between(0, 2, Spread),
    between(1, 5, Range).
furtherReach(Move, aheadBy(Range, Spread)) :- directed(Move), between(0, 2, Spread), between(1, 5, Range).
furtherReach(_, Near) :-
    between(0, 5, Range),
    member(Area, [withinOf(Range), withinSquareOf(Range)]),
    member(Near, [Area, beforeItMoved(Area)]).

furtherHarm(bumpedInto).
furtherHarm(atTurnStart(withinOf(Range))) :- between(0, 1, Range).
furtherHarm(beforeItMoved(withinOf(0))).
furtherHarm(Near) :-
    member(Area, [withinSquareOf(1), withinOf(3), unobstructed(sameRowOrColumn)]),
    member(Near, [Area, beforeItMoved(Area)]).
furtherHarm(atMost(Range, unobstructed(sameRowOrColumn))) :- between(2, 4, Range).

furtherGait(_, followsRoute).
furtherGait(_, Gait) :-
    member(Manner, [[], [lagging], [stubborn], [lagging, stubborn], [throughWalls],
                    [lagging, throughWalls], [fleeing]]),
    member(Range, [atAnyDistance, whenInSight, withinOf(2), withinOf(3), withinOf(4)]),
    member(Arrival, [stepsOnto, stopsShort]),
    ( Moves = always ; toggle(Moves) ),
    between(1, 3, Steps),
    member(AlongRowsFirst, [always, never, ifLonger, unlessShorter]),
    qualified(Manner, chase(Steps, AlongRowsFirst, Moves, Arrival, Range), Gait).

qualified([], Gait, Gait).
qualified([Word|Words], Chase, Gait) :- qualified(Words, Chase, Inner), Gait =.. [Word, Inner].

%! circumstance(+Thing, ?P) is nondet.
%  True if what meeting the fixture Thing does may depend on facts of P. FOIL finds how.
circumstance(Thing, P) :-
    known(gatedBy(Thing, P)),
    \+ known(possessionPred(P)),
    \+ known(attributePred(P)),
    \+ ( known(vitalQuantity(Quantity)), arg(1, Quantity, P) ),
    \+ ( known(ggpArity(P, 1)), \+ known(ggpQuantityPred(P)), once(known(affects(_, Thing))) ).

furtherGoal(conditionsOf(Thing)) :-
    onBoard(Thing, _),
    exemplar(Thing),
    once(circumstance(Thing, _)),
    observed(affords(Thing, _, _, Changes)),
    member(Changes, [[], [blocksEntry]]),
    \+ learned(affordsWhen(Thing, _, _, _)).
