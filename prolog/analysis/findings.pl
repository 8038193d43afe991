/* Static analysis (Hinrichs and Forbus 2011, Figure 9): the facts that it reports about a game.

   Public: finding/1. To report more, add a finding/1 clause and define its predicate. Findings
   are all that the learner and the matcher know of a game's rules.
*/

:- table finding/1.

%! finding(?Goal) is nondet.
%  True if each answer to Goal is a fact about the game.
finding(statePredicate(_)).
finding(typePredicate(_)).
finding(parameterPredicate(_)).
finding(geometry(_)).
finding(persistentPred(_)).
finding(constantPred(_)).
finding(attributePred(_)).
finding(possessionPred(_)).
finding(equipment(_)).
finding(guardsAgainst(_, _)).
finding(ggpQuantityPred(_)).
finding(quantityArgument(_, _)).
finding(clockPred(_)).
finding(blinkingPred(_)).
finding(tallyPred(_)).
finding(functionalRelation(_)).
finding(ordinalRelation(_)).
finding(transitiveRelation(_)).
finding(cyclicRelation(_)).
finding(ggpArity(_, _)).
finding(genlPreds(_, _)).

finding(spatialLocationPred(_)).

finding(pieceMovingGame(_)).
finding(markingGame(_)).
finding(avatar(_)).
finding(entity(_)).
finding(token(_)).
finding(anchored(_)).
finding(scenery(_)).
finding(agent(_)).
finding(fixture(_)).
finding(portable(_)).
finding(entityAttribute(_, _)).
finding(linkedBy(_, _, _)).

finding(actionPrimitive(_, _)).
finding(movementAction(_)).
finding(direction(_, _, _)).
finding(heading(_, _, _)).
finding(wraps(_, _, _)).
finding(takingAction(_)).
finding(touchedBy(_, _)).
finding(conditionOf(_, _)).
finding(actionArgument(_, _, _)).
finding(enabledBy(_, _)).
finding(aidedBy(_, _)).
finding(acquirable(_, _)).
finding(affects(_, _)).
finding(consults(_, _)).
finding(ignores(_, _)).

finding(vitalQuantity(_)).
finding(runsDown(_)).
finding(peril(_, _)).
finding(influences(_, _)).
finding(influencedBy(_, _)).
finding(influencedByAction(_, _)).
finding(directionOfInfluence(_, _)).
finding(sensitiveTo(_, _)).
finding(gatedBy(_, _)).

finding(winningCondition(_)).
finding(losingCondition(_)).
finding(goalConjunct(_)).
finding(endsGame(_)).
finding(concerns(_, _)).
finding(placeConjunct(_, _)).
