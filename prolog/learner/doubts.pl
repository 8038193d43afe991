/* The ways in which a move may be unlike every move that has been played. Each relation gives the
   features of one step, and the objective novel(Relation) is met by a feature that is new.

   Public: plays/1, playsDistinctly/1, playsInPeace/1, playsWith/2, playsIn/2, playsToward/2, brings/1,
   playsWhile/2, playsAmid/3, changesWhile/3, exposure/2, hurtWhileWeak/1, encounter/2, aims/2, kind/2.
*/

:- table kind/2.

%! plays(?Action) is nondet.
plays(Action) :- does(Move), actionOf(Move, Action).

%! playsDistinctly(?Action) is nondet.
%  True if no object stands twice in the move, so that what it does shows which place each effect is about.
playsDistinctly(Action) :- does(Move), hasNoRepeat(Move), actionOf(Move, Action).

hasNoRepeat(Move) :- \+ ( partOf(Move, Place, Part), partOf(Move, Other, Part), Place < Other ).

%! playsInPeace(?Action) is nondet.
%  True if the move is no movement, and no suspect is near whose harm could be taken for its effect.
playsInPeace(Action) :- plays(Action), \+ headsFor(_), \+ isBesideSuspect.

isBesideSuspect :- near(withinOf(1), Thing), suspect(Thing).

%! playsWith(?Action, ?Argument) is nondet.
%  True if the move, which is no movement on a board, has Argument, which is Place-Value.
playsWith(Action, Place-Value) :-
    does(Move),
    \+ headsFor(_),
    actionOf(Move, Action),
    partOf(Move, Place, Value).

%! playsIn(?Action, ?Context) is nondet.
%  True if Context is a fact about nothing but the move's arguments, or its absence, with their
%  places in their stead.
playsIn(Action, Context) :- does(Move), about(Move, Fact, Action, Context), holds(Fact).
playsIn(Action, not(Context)) :- does(Move), about(Move, Fact, Action, Context), \+ holds(Fact).

about(Move, Fact, Action, Context) :-
    actionOf(Move, Action),
    signature(Form),
    functor(Form, P, Arity),
    Arity =< 2,
    once(matters(P, Action)),
    length(Places, Arity),
    argumentsAt(Places, Move, Arguments),
    Fact =.. [P|Arguments],
    Context =.. [P|Places].

argumentsAt([], _, []).
argumentsAt([Place|Places], Move, [Argument|Arguments]) :-
    partOf(Move, Place, Argument),
    argumentsAt(Places, Move, Arguments).

%! matters(?P, +Action) is nondet.
%  True if what Action does may depend on facts of P.
matters(_, _) :- \+ known(dependsOn(_, _)).
matters(P, Action) :-
    member(Name, [Action, anything]),
    known(dependsOn(next(Q), action(Name))),
    known(dependsOn(next(Q), fluent(P))).

%! playsToward(?P, ?Context) is nondet.
%  True if the move bears on the predicate P, which has never been seen to hold, and all that P
%  depends on is as in Context. It serves for predicates that depend on few facts.
playsToward(P, Context) :-
    does(Move),
    neverHeld(P),
    dependsOnFlags(P, Move, Flags),
    findall(Flag, ( member(Flag, Flags), holds(Flag) ), Held),
    Context = Move-Held.

dependsOnFlags(P, Move, Flags) :-
    actionOf(Move, Action),
    known(dependsOn(next(P), action(Action))),
    findall(Q, ( known(dependsOn(next(P), fluent(Q))), signature(Q) ), Flags).

%! brings(?Fact) is nondet.
%  True if Fact holds after the move, and says more than where the avatar has walked, or if
%  Fact is not(Place), and the move takes a portable thing from that Place.
brings(Fact) :- after(Fact), isTelling(Fact), \+ avatarAt(Fact, _), \+ blankAt(Fact, _).
brings(Absence) :- holds(Fact), portableAt(Fact, Absence), \+ after(Fact).

portableAt(Fact, not(Fact)) :- thingAt(Fact, Thing, _), known(portable(Thing)).

isTelling(Fact) :- actionOf(Fact, P), \+ known(clockPred(P)).

%! playsWhile(?Move, ?Fact) is nondet.
playsWhile(Move, Fact) :- does(Move), holds(Fact), isTelling(Fact).

%! playsAmid(?Move, ?Fact, ?Other) is nondet.
%  True if Move is played while two facts of the goal hold.
playsAmid(Move, Fact, Other) :-
    does(Move),
    conjunct(true(Fact)),
    holds(Fact),
    conjunct(true(Other)),
    holds(Other).

%! changesWhile(?Action, ?P, ?Q) is nondet.
%  True if the move adds a fact of P about an object that it does not name, and that has the property Q.
changesWhile(Action, P, Q) :-
    does(Move),
    after(Fact),
    \+ holds(Fact),
    unnamedIn(Fact, Move, Action, P, Object),
    holds(Property),
    propertyOf(Property, Q, Object).

unnamedIn(Fact, Move, Action, P, Object) :-
    partOf(Fact, _, Object),
    \+ partOf(Move, _, Object),
    actionOf(Move, Action),
    actionOf(Fact, P).

propertyOf(Property, Q, Object) :- Property =.. [Q, Object].

%! kind(+Thing, -Kind) is det.
%  True if Kind is the first thing that has just the attributes of Thing.
kind(Thing, Kind) :-
    attributes(Thing, Attributes),
    once(( ( known(entity(First)) ; First = Thing ), attributes(First, Attributes) )),
    Kind = First.

attributes(Thing, Attributes) :-
    findall(Attribute, known(entityAttribute(Thing, Attribute)), Found),
    sort(Found, Attributes).

%! exposure(?Kind, ?Footing) is nondet.
%  True if the move brings the avatar to a suspect of this Kind, in a way that no source has shown.
exposure(Kind, Footing) :- near(withinOf(0), Thing), risked(Thing, Kind, Footing).
exposure(Kind, taking) :- does(Move), takes(Move, Item), suspectKind(Item, Kind), \+ isFamiliar(Kind, taking).
exposure(Kind, Footing) :- someAgent, meets(withinOf(0), Thing), risked(Thing, Kind, Footing).
exposure(Kind, beside(Footing)) :-
    someGuard,
    near(withinOf(1), Thing),
    guardedFixture(Thing, Kind),
    footing(Thing, Footing),
    \+ isFamiliar(Kind, beside(Footing)).

% What calls for equipment may well strike from the next cell.
guardedFixture(Thing, Kind) :- known(fixture(Thing)), isGuarded(Thing), suspectKind(Thing, Kind).

someGuard :- once(guardedFixture(_, _)).
someAgent :- once(known(agent(_))).

risked(Thing, Kind, Footing) :-
    suspectKind(Thing, Kind),
    footing(Thing, Footing),
    \+ isFamiliar(Kind, Footing).

suspectKind(Thing, Kind) :- suspect(Thing), kind(Thing, Kind).

isFamiliar(Kind, Footing) :- carried(exposure(Other, Footing)), kind(Other, Kind).

%! footing(+Thing, -Footing) is det.
%  True if Thing is treated, or the avatar is equipped with all that guards against it, or plain.
footing(Thing, treated) :- treated(Thing).
footing(Thing, equipped) :- \+ treated(Thing), isEquipped(Thing).
footing(Thing, plain) :- \+ treated(Thing), \+ isEquipped(Thing).

isEquipped(Thing) :- isGuarded(Thing), \+ lacksGuard(Thing).

%! isHurt is semidet.
%  True if the move lowers a vital quantity.
isHurt :- vitalChange(From, To), less(To, From).

%! isHealed is semidet.
%  True if it raises one.
isHealed :- vitalChange(From, To), less(From, To).

%! hurtWhileWeak(?Kind) is nondet.
%  True if the avatar, with less life than at the start, is hurt beside a suspect of this Kind. What is
%  believed of the harm may come from another kind, or another world.
hurtWhileWeak(Kind) :- isHurt, holds(Fact), isWeak(Fact), near(withinOf(1), Thing), suspectKind(Thing, Kind).

isWeak(Fact) :- vitalLevel(Fact, P, Level), initially(First), vitalLevel(First, P, Full), less(Level, Full).

vitalChange(From, To) :- after(New), vitalLevel(New, Quantity, To), holds(Old), vitalLevel(Old, Quantity, From).

vitalLevel(Fact, P, Level) :- isVital(Fact), Fact =.. [P|Parts], last(Parts, Level).

%! skirts(?Agent) is nondet.
%  True if the avatar ends its move next to an agent that may harm it.
skirts(Agent) :- someAgent, meets(withinOf(1), Agent), suspect(Agent), \+ spent(Agent).

%! visits(?Kind) is nondet.
%  True if the avatar enters the cell of something of this Kind, unless a source has shown that it hurts.
visits(Kind) :- near(withinOf(0), Thing), kind(Thing, Kind), \+ isForewarned(Kind).

isForewarned(Kind) :- isFamiliar(Kind, plain), isHurt.

%! watches(?Kind, ?Status) is nondet.
%  True if a move is made while an agent of this Kind has Status.
watches(Kind, Status) :- holds(Fact), agentStatus(Fact, Kind, Status).

agentStatus(Fact, Kind, Status) :- status(Fact, Thing, Status), known(agent(Thing)), kind(Thing, Kind).

%! encounter(?Kind, ?Footing) is nondet.
%  True if the avatar heads for a suspect of this Kind, or is hurt near one, on a better Footing
%  than at the start.
encounter(Kind, Footing) :- faces(Thing), footing(Thing, Footing), Footing \== plain, kind(Thing, Kind).

faces(Thing) :- headsFor(Cell), located(Thing, Cell), suspect(Thing).
faces(Thing) :- isHurt, near(withinOf(2), Thing), suspect(Thing).

status(Fact, Thing, Status) :-
    partOf(Fact, Place, Thing),
    \+ initially(Fact),
    \+ position(Fact, _, _),
    actionOf(Fact, P),
    findall(Part, ( partOf(Fact, Other, Part), Other \== Place ), Rest),
    Status =.. [P|Rest].

isGuarded(Thing) :- once(guard(Thing, _)).
lacksGuard(Thing) :- guard(Thing, Fact), \+ holds(Fact).
guard(Thing, Fact) :- known(guardsAgainst(Fact, Thing)).

%! encounterWith(?Kind, ?Fact) is nondet.
%  The same, with any one Fact that may bear on what the suspect does.
encounterWith(Kind, Fact) :- faces(Thing), holds(Fact), gates(Thing, Fact), kind(Thing, Kind).

gates(Thing, Fact) :- guard(Thing, Fact).
gates(Thing, Fact) :-
    actionOf(Fact, P),
    known(gatedBy(Thing, P)),
    \+ known(possessionPred(P)),
    \+ known(attributePred(P)),
    \+ position(Fact, _, _),
    isTelling(Fact).

%! aims(?Use, ?Kind) is nondet.
%  True if a move that is no movement is aimed at something of a Kind that it may affect. Use is
%  the move without its direction, and the way in which the thing is in its reach.
aims(Use-Reach, Kind) :- aimed(Move, Reach, Thing), use(Move, Use), kind(Thing, Kind).

%! aimsAptly(?Use, ?Kind) is nondet.
%  The same, where the rules link what is used to the thing, or the move names nothing to use.
aimsAptly(Use-Reach, Kind) :-
    aimed(Move, Reach, Thing),
    isLinked(Move, Thing),
    use(Move, Use),
    kind(Thing, Kind).

aimed(Move, Reach, Thing) :-
    does(Move),
    likelyReach(Move, Reach),
    reaches(Reach, Thing),
    affects(Move, Thing, fixture).
aimed(Move, Reach, Thing) :-
    does(Move),
    likelyReach(Move, Reach),
    reaches(Reach, Thing),
    hits(Reach, Thing),
    affects(Move, Thing, agent).
aimed(Move, named, Thing) :- does(Move), partOf(Move, _, Thing), affects(Move, Thing, _).
aimed(Move, withinOf(1), Thing) :-
    does(Move),
    isUnaimed(Move),
    near(withinOf(1), Thing),
    affects(Move, Thing, _).

affects(Move, Thing, Class) :-
    actionOf(Move, Action),
    known(affects(Action, Thing)),
    \+ known(movementAction(Action)),
    member(Class, [agent, fixture]),
    Sort =.. [Class, Thing],
    known(Sort).

likelyReach(Move, aheadAsNamed(1)) :-
    \+ namedCell(Move, _),
    once(( partOf(Move, _, Length), integer(Length) )).
likelyReach(Move, Reach) :-
    \+ ( \+ namedCell(Move, _), partOf(Move, _, Length), integer(Length) ),
    ( usesItem(Move), Reach = aheadBy(1, 0) ; \+ usesItem(Move), Reach = atMost(3, unobstructed(inLineOfFire)) ).

isItem(Part) :- atom(Part), \+ known(direction(Part, _, _)), \+ known(coordinate(_, Part, _)).

usesItem(Move) :- once(( partOf(Move, _, Item), isItem(Item) )).

isUnaimed(Move) :-
    \+ namedCell(Move, _),
    \+ ( partOf(Move, _, Part), ( known(direction(Part, _, _)) ; affects(Move, Part, _) ) ).

use(Move, Action-Items) :-
    actionOf(Move, Action),
    findall(Item, ( partOf(Move, _, Item), isItem(Item) ), Items).

isLinked(Move, _) :- \+ usesItem(Move).
isLinked(Move, Thing) :-
    partOf(Move, _, Item),
    ( Item == Thing ; known(linkedBy(_, Item, Thing)) ; isItem(Item), made(Item) ).

%! playsAptly(?Use) is nondet.
%  True if the move acts on no thing of the board, has the arguments that the rules expect, and has
%  all that may aid it.
playsAptly(Use) :- does(Move), isApt(Move), \+ lacksAid(Move), use(Move, Use).

isApt(Move) :-
    actionOf(Move, Action),
    once(known(enabledBy(Action, _))),
    \+ known(takingAction(Action)),
    \+ affects(Move, _, _),
    \+ ( partOf(Move, Place, Part),
         once(known(actionArgument(Action, Place, _))),
         \+ known(actionArgument(Action, Place, Part)) ),
    hasNoRepeat(Move).

lacksAid(Move) :- aid(Move, Fact), \+ holds(Fact).
aid(Move, Fact) :- actionOf(Move, Action), known(aidedBy(Action, Fact)).
