/* What the learner knows, and the classes of things that follow from it.

   Public: threat/1, hazard/1, obstacle/1, sameKind/2, presumedEffect/2.

     known(Fact)        a finding of static analysis
     learned(Fact)      a fact learned in play, or transferred from another game
     transferred(Fact)  a learned fact that play in this game has not yet borne out
*/

:- dynamic known/1, learned/1, transferred/1.
:- table classified/1, threat/1, hazard/1, obstacle/1, presumedEffect/2.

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

%! presumedEffect(+Thing, ?Change) is nondet.
%  True if entering Thing's cell is presumed to make Change until it has been tried: an item that
%  the goal or a move's condition asks for is probably had by going to it.
presumedEffect(Item, leavesBoard(Item)) :- known(acquirable(Item, _)).
presumedEffect(Item, becomesTrue(Fluent)) :- known(acquirable(Item, Fluent)).
