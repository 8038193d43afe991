/* What the learner knows, and the classes of things that follow from it.

   Public: suspect/1, threat/1, hazard/1, obstacle/1, sameKind/2, presumedEffect/2, distraction/2.

     known(Fact)        a finding of static analysis
     learned(Fact)      a fact learned in play, or transferred from another game
     transferred(Fact)  a learned fact that play in this game has not yet borne out
*/

:- dynamic known/1, learned/1, transferred/1.
:- table sameKind/2, classified/1, threat/1, hazard/1, obstacle/1, presumedEffect/2, distraction/2.

%! observed(?Fact) is nondet.
%  True if Fact was learned in this very game.
observed(Fact) :- learned(Fact), \+ transferred(Fact).

%! sameKind(+Thing, +Other) is semidet.
sameKind(Thing, Other) :- kind(Thing, Kind), kind(Other, Kind).

kind(Thing, Kind) :-
    known(entity(Thing)),
    findall(Attribute, known(entityAttribute(Thing, Attribute)), Attributes),
    sort(Attributes, Kind).

%! exemplar(?Thing) is nondet.
%  True if Thing is the first of its kind.
exemplar(Thing) :-
    known(entity(Thing)),
    once(( known(entity(First)), sameKind(First, Thing) )),
    First = Thing.

%! routine(+Action) is semidet.
%  True if Action only moves the avatar or picks something up.
routine(Action) :- known(movementAction(Action)) ; known(takingAction(Action)).

%! suspect(?Thing) is nondet.
%  True if nearness to Thing may cost something vital.
suspect(Thing) :- known(influencedBy(_, 'GameDistanceFn'(_, Thing))).

%! classified(?Fact) is nondet.
%  True if Fact puts a kind of thing in a class. These facts are posted after each trial.
classified(threat(Thing)) :- threat(Thing).
classified(hazard(Thing)) :- hazard(Thing).
classified(obstacle(Thing)) :- obstacle(Thing).

%! threat(?Thing) is nondet.
%  True if Thing has done harm, and moves.
threat(Thing) :- observed(harms(Thing, _, _, _, _)), known(agent(Thing)).

%! hazard(?Thing) is nondet.
%  True if Thing, or the cell so named, has done harm, and stays where it is.
hazard(Thing) :- observed(harms(Thing, _, _, _, _)), \+ known(agent(Thing)).

%! obstacle(?Thing) is nondet.
%  True if Thing has kept the avatar out of its cell.
obstacle(Thing) :- observed(affords(Thing, _, _, Changes)), member(blocksEntry, Changes).

%! telling(+Effect) is semidet.
%  True if an actionEffect/5 does more than use something up.
telling(actionEffect(_, Patient, _, _, Changes)) :-
    member(Change, Changes),
    (   mentions(Change, Patient)
    ;   Change = becomesTrue(Fact), nameOf(Fact, P), \+ known(ggpQuantityPred(P))
    ;   Change = changesBy(Quantity, _), known(vitalQuantity(Quantity))
    ).

%! distraction(+Objectives, ?Item) is nondet.
%  True if, as far as is known, having Item makes no difference to the list of Objectives.
%  The path planner does not tell apart situations that differ only in such items.
distraction(Objectives, Item) :-
    known(portable(Item)),
    \+ mentions(Objectives, Item),
    \+ known(concerns(_, Item)),
    \+ ( known(sensitiveTo(P, Item)), known(gatedBy(_, P)), known(ggpQuantityPred(P)) ),
    \+ ( ( known(aidedBy(_, Fact)) ; known(equipment(Fact)) ), mentions(Fact, Item) ),
    \+ ( known(enabledBy(Action, Item)), worthEnabling(Objectives, Action) ),
    \+ ( learned(affords(Like, _, _, Changes)), sameKind(Like, Item), member(Change, Changes),
         Change = changesBy(Quantity, _), known(vitalQuantity(Quantity)) ).

worthEnabling(_, Action) :- known(movementAction(Action)).
worthEnabling(Objectives, Action) :- mentions(Objectives, Part), nameOf(Part, Action).
worthEnabling(_, Action) :-
    learned(actionEffect(Move, Patient, Status, Aids, Changes)),
    nameOf(Move, Action),
    telling(actionEffect(Move, Patient, Status, Aids, Changes)).

%! presumedEffect(+Thing, ?Change) is nondet.
%  True if entering Thing's cell is presumed to make Change until it has been tried: an item that
%  the goal or a move's condition asks for is probably had by going to it.
presumedEffect(Item, leavesBoard(Item)) :- known(acquirable(Item, _)).
presumedEffect(Item, becomesTrue(Fluent)) :- known(acquirable(Item, Fluent)).
