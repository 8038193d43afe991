/* Background on a world in which an avatar moves on a board: what its clauses may say of places,
   nearness, lines of fire and pursuit, and what is presumed of it before any move.

   Public: located/2, origin/1, destination/1, headsFor/1, walksTo/1, beyond/1, enters/1, near/2,
   reaches/2, chases/3, meets/2, hits/2, pointsAt/2.

   The avatar moves in phase 0, other things in phase 1, and all else changes in phase 2.
*/

materialised(Relation) :-
    member(Relation, [located/2, origin/1, destination/1, arrives/2, enters/1, treated/1]).

relation(headsFor(-cell), 1.5).
relation(walksTo(-cell), 1.6).
relation(beyond(-cell), 3).
relation(origin(-cell), 2).
relation(destination(-cell), 2).
relation(located(-, -cell), 3).
relation(fills(-cell), 1).
relation(vacates(-cell), 1).
relation(like(+, #), 1).
relation(isA(+, #), 1).
relation(enters(#, -), 0.8).
relation(near(#, -), 1.8).
relation(bumps(#), 0.3).
relation(inSight(-), 1.5).
relation(reaches(#, -), 1.3).
relation(chases(-, #, -cell), 1).
relation(meets(#, -), 1.5).
relation(hits(#, -), 1.25).
relation(exposedTo(#, #, -), 0).

spontaneous(Relation) :-
    member(Relation, [headsFor/1, walksTo/1, beyond/1, destination/1, inSight/1, enters/1, enters/2,
                      fills/1, vacates/1, chases/3, exposedTo/3]).

function(Relation) :- member(Relation, [headsFor/1, walksTo/1, beyond/1, chases/3]).

onlyAdds(chases/3).

onlyFor(Relation, placed) :-
    member(Relation, [headsFor/1, walksTo/1, beyond/1, origin/1, destination/1, located/2, like/2, isA/2,
                      bumps/1, inSight/1, enters/2, near/2, reaches/2, chases/3, meets/2, hits/2, exposedTo/3]).
onlyFor(exposedTo/3, vital).
onlyFor(bumps/1, avatarsPlace).
onlyFor(Relation, notVital) :- member(Relation, [enters/2, near/2, meets/2, reaches/2, hits/2, isA/2]).
onlyFor(Relation, blank) :- member(Relation, [fills/1, vacates/1]).

isOfKind(Topic, placed) :- known(position(Fact, _, _, _)), actionOf(Fact, P), bearsOn(fluent(P), Topic).
isOfKind(next(Fact), vital) :- isVital(Fact), once(suspect(_)).
isOfKind(next(Fact), avatarsPlace) :- avatarAt(Fact, _).
isOfKind(legal(_), avatarsPlace).
isOfKind(next(Fact), blank) :- blankAt(Fact, _).
isOfKind(Topic, notVital) :- \+ isOfKind(Topic, vital).

% The world's own words for places are left for what the relations above cannot say.
saidBetter(P) :- known(position(Fact, _, _, _)), actionOf(Fact, P).
saidBetter(P) :- known(movementAction(P)), known(namesCell(P, _, _)).
saidBetter(P) :- once(known(position(_, _, _, _))), ( known(geometry(P)) ; isNumberTable(P) ).

isNumberTable(P) :-
    once(( fact(Row), actionOf(Row, P) )),
    functor(Row, _, Arity),
    Arity > 1,
    \+ ( partOf(Row, _, Part), \+ integer(Part) ).

plausibility(Parameter, Bits) :-
    member(Parameter-Bits, [aheadBy(1, 0)-0.5, inLineOfFire-1, unobstructed(inLineOfFire)-0.9, aheadAsNamed(1)-0.7,
                            aheadAsNamed(0)-0.8, entering-0.3, withinOf(0)-0.4, unobstructedLine-2.5,
                            meeting(withinOf(0))-0.4, nearing(withinOf(1))-0.7, agent-0.4, portable-0.4]).

factView(next(Fact), position(-, +, +cell)) :- once(position(Fact, _, _)).

phased(Relation, 2) :- member(Relation, [exposedTo/3, fills/1, vacates/1]).
phased(Relation, 1) :- member(Relation, [destination/1, inSight/1, enters/1, enters/2, near/2, chases/3]).

phaseOfFact(Fact, 0) :- avatarAt(Fact, _).
phaseOfFact(Fact, 1) :- position(Fact, _, _), \+ blankAt(Fact, _).

%! located(?Thing, ?Cell) is nondet.
%  True if Thing is in Cell before the move.
located(Thing, Cell) :- holds(Fact), thingAt(Fact, Thing, Cell).
located(Thing, Cell) :- landmark(Thing, Cell).

%! arrives(?Thing, ?Cell) is nondet.
%  True if the agent Thing is in Cell after the move.
arrives(Thing, Cell) :- after(Fact), agentAt(Fact, Thing, Cell).

thingAt(Fact, Thing, Cell) :-
    position(Fact, Thing, Cell),
    \+ known(avatar(Thing)),
    \+ known(blankToken(Thing)).
agentAt(Fact, Thing, Cell) :- thingAt(Fact, Thing, Cell), \+ known(fixture(Thing)), \+ known(portable(Thing)).
landmark(Thing, Cell) :- known(landmark(Thing, Cell)).

%! fills(?Cell) is nondet.
%! vacates(?Cell) is nondet.
%  True if something comes to Cell, or the last thing leaves it.
fills(Cell) :- after(Fact), occupies(Fact, Cell), \+ holds(Fact).
vacates(Cell) :- holds(Fact), occupies(Fact, Cell), \+ after(Fact), \+ ( after(Other), occupies(Other, Cell) ).

occupies(Fact, Cell) :- position(Fact, Thing, Cell), \+ known(blankToken(Thing)).
blankAt(Fact, Cell) :- known(blankToken(Blank)), position(Fact, Blank, Cell).

%! origin(?Cell) is semidet.
%! destination(?Cell) is semidet.
%  True if the avatar is in Cell before, or after, the move.
origin(Cell) :- holds(Fact), avatarAt(Fact, Cell).
destination(Cell) :- after(Fact), avatarAt(Fact, Cell).

%! headsFor(?Cell) is semidet.
%  True if the move is a movement toward Cell.
headsFor(Cell) :- does(Move), origin(From), heads(Move, From, Cell).

%! walksTo(?Cell) is semidet.
%  The same, with no wall in the way.
walksTo(Cell) :- does(Move), origin(From), heads(Move, From, Cell), passage(From, Cell).

%! beyond(?Cell) is semidet.
%  True if Cell comes next in line after the one that the move heads for.
beyond(Cell) :- does(Move), origin(From), heads(Move, From, Next), opposite(From, Next, Cell).

opposite(cell(X, Y), cell(X2, Y2), Cell) :- DX is X2 - X, DY is Y2 - Y, moved(cell(X2, Y2), DX-DY, Cell).

%! enters(?Thing) is nondet.
%  True if the avatar ends its move in the cell of Thing, which is no agent.
enters(Thing) :- destination(Cell), located(Thing, Cell), isPassive(Thing).

%! enters(?Class, ?Thing) is nondet.
%  The same, where Thing is portable, or like the thing Class.
enters(Class, Thing) :- enters(Thing), broadClass(Thing, Class).

broadClass(Thing, portable) :- known(portable(Thing)).
broadClass(Thing, Kind) :- like(Thing, Kind).

isPassive(Thing) :- \+ known(agent(Thing)).

%! near(?Range, ?Thing) is nondet.
%  True if it ends its move in Range of where Thing was.
near(Range, Thing) :- destination(Centre), around(Range, Centre, Cell), located(Thing, Cell).

%! inSight(?Agent) is nondet.
%  True if it ends its move in one open space with Agent.
inSight(Agent) :- located(Agent, Cell), isA(Agent, agent), destination(Centre), inOneSpace(Centre, Cell).

%! bumps(?Class) is nondet.
%  True if the move heads for the cell of a thing of Class; see exposedTo/3.
bumps(Class) :- headsFor(Cell), located(Thing, Cell), classOf(Thing, Class).

%! meets(?Range, ?Thing) is nondet.
%  True if it ends its move in Range of where Thing ends its own.
meets(Range, Thing) :- destination(Centre), around(Range, Centre, Cell), arrives(Thing, Cell).

%! exposedTo(?How, ?Class, ?Thing) is nondet.
%  True if the avatar comes to Thing, which may affect its life and is of Class: agent, or like some
%  thing. How is entering, meeting(Range), nearing(Range) or despiteTreatment.
exposedTo(entering, Class, Thing) :- enters(Thing), \+ treated(Thing), classOf(Thing, Class).
exposedTo(meeting(Range), Class, Thing) :- meets(Range, Thing), suspectClass(Thing, Class).
exposedTo(nearing(Range), Class, Thing) :- near(Range, Thing), suspectClass(Thing, Class), \+ treated(Thing).
exposedTo(despiteTreatment, Class, Thing) :- enters(Thing), treated(Thing), classOf(Thing, Class).

%! treated(?Thing) is nondet.
%  True if something has come to hold of the fixture Thing since the start. What it did before, it
%  is not presumed to do now.
treated(Thing) :- holds(Fact), marks(Fact, Thing).

marks(Fact, Thing) :-
    partOf(Fact, _, Thing),
    known(fixture(Thing)),
    \+ initially(Fact),
    \+ position(Fact, _, _).

suspectClass(Thing, Class) :- suspect(Thing), classOf(Thing, Class).

classOf(Thing, agent) :- known(agent(Thing)).
classOf(Thing, Kind) :- like(Thing, Kind).

%! like(+Thing, ?Other) is semidet.
%  True if the two things have the same attributes. Without Other, the first such thing.
like(Thing, Other) :-
    known(entity(Thing)),
    kind(Thing, Kind),
    ( var(Other) -> Other = Kind ; known(entity(Other)), kind(Other, Kind) ).

%! isA(+Thing, ?Class) is nondet.
%  True if Thing is of Class: agent, fixture or portable.
isA(Thing, Class) :- member(Class, [agent, fixture, portable]), Finding =.. [Class, Thing], known(Finding).

%! reaches(?Reach, ?Thing) is nondet.
%  True if Thing was in the Reach of the move.
reaches(Reach, Thing) :- does(Move), origin(From), area(Reach, Move, From, Cell), located(Thing, Cell).

%! hits(?Reach, ?Thing) is nondet.
%  True if Thing ends its own move there.
hits(Reach, Thing) :- does(Move), origin(From), area(Reach, Move, From, Cell), arrives(Thing, Cell).

%! chases(?Thing, ?Gait, ?Cell) is nondet.
%  True if Thing would come to Cell by going after the avatar by Gait.
chases(Thing, Gait, Cell) :-
    located(Thing, From),
    mobile(Thing),
    \+ spent(Thing),
    destination(Target),
    pursuit(Gait, From, Target, Cell).

spent(Thing) :- lifeless(Thing, Fact), holds(Fact).

lifeless(Thing, Fact) :- known(vitalQuantity('QuantityFn'(P, _))), Fact =.. [P, Thing, 0].

mobile(Thing) :- \+ known(fixture(Thing)), \+ known(portable(Thing)).

%! presumed(-Clause) is nondet.
%  True if Clause is believed until play refutes it: a movement takes the avatar where it heads, a
%  blank stands just where nothing else does, and an item that can be had is had by entering its cell.
presumed((adds(_, Fact) :- walksTo(Cell), avatarAt(Fact, Cell))) :-
    once(known(position(_, _, _, _))),
    once(wallLaw(_)).
presumed((adds(_, Fact) :- headsFor(Cell), avatarAt(Fact, Cell))) :-
    once(known(position(_, _, _, _))),
    \+ wallLaw(_).
presumed((adds(_, Fact) :- vacates(Cell), position(Fact, Blank, Cell))) :- known(blankToken(Blank)).
presumed((deletes(_, Fact) :- fills(Cell), position(Fact, Blank, Cell))) :- known(blankToken(Blank)).
presumed((adds(_, Fact) :- enters(Item), acquiredAs(Item, Fact))) :- takenOnEntering.
presumed((deletes(_, Fact) :- enters(Item), acquiredAs(Item, _), located(Item, Cell), position(Fact, Item, Cell))) :-
    takenOnEntering.
presumed((adds(Move, Fact) :- takes(Move, Item), acquiredAs(Item, Fact))) :- once(known(takingAction(_))).
presumed((deletes(Move, Fact) :- takes(Move, Item), located(Item, Cell), position(Fact, Item, Cell))) :-
    once(known(takingAction(_))).

takenOnEntering :-
    once(known(position(_, _, _, _))),
    once(known(acquirable(_, _))),
    \+ known(takingAction(_)).

acquiredAs(Item, Fact) :- known(acquirable(Item, Fact)).

takes(Move, Item) :- origin(Cell), located(Item, Cell), isTaking(Move, Item).

isTaking(Move, Item) :-
    actionOf(Move, Action),
    known(takingAction(Action)),
    known(acquirable(Item, _)),
    ( atomic(Move) ; partOf(Move, _, Item) ).

presumedKey(P/Arity, Places) :-
    known(position(Fact, Thing, _, _)),
    \+ ( var(Thing), isFullOfTokens ),
    functor(Fact, P, Arity),
    \+ ( nonvar(Thing), known(token(Thing)) ),
    findall(Place, ( partOf(Fact, Place, Part), Part == Thing ), Places).

% On such a board it is the cell that has one content, more than the thing that has one cell.
isFullOfTokens :-
    aggregate_all(count, known(token(_)), Tokens),
    aggregate_all(count, known(entity(_)), Things),
    ( known(blankToken(_)) ; Tokens > 1 ),
    2 * Tokens >= Things.

%! pointsAt(+Move, -Fact) is nondet.
%  True if Fact would put the avatar in the cell that Move heads or points for.
pointsAt(Move, Fact) :-
    origin(From),
    ( heads(Move, From, To) -> true ; points(Move, From, Step), moved(From, Step, To) ),
    avatarAt(Fact, To).
