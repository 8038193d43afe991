/* Skolem resolution (Hinrichs and Forbus 2011, Figure 13, step 5): makes a candidate inference
   usable in the target, or finds that it cannot be.

   Public: resolved/2, unresolved/2, standsIn/2.

     known(Fact), initially(Fact)  the target's findings and initial state
     inSource(Fact)                a finding about the source, or its startsAt(Thing, Cell)
     sourceSymbol(Symbol)          Symbol is one of the source game's own
     corresponds(Source, Target)   the mapping pairs these entities
*/

:- dynamic inSource/1, sourceSymbol/1, corresponds/2.
:- table resolved/2, unresolved/2, standsIn/2, startsAt/2.

%! resolved(+Form, -Fact) is semidet.
%  True if Fact is Form with every skolem resolved. A list loses the members that cannot be, so
%  that one bad step does not cost a whole strategy.
resolved('AnalogySkolemFn'(Entity), Meant) :- once(standsIn(Entity, Found)), Meant = Found.
resolved('CellFn'(X, Y), Cell) :- once(placeOf('CellFn'(X, Y), Found)), Cell = Found.
resolved([Head|Tail], Kept) :-
    findall(Fact, ( member(Form, [Head|Tail]), resolved(Form, Fact) ), Kept).
resolved(true(Form), true(Fact)) :- holding(Form, Fact).
resolved(Form, Fact) :-
    \+ member(Form, ['AnalogySkolemFn'(_), 'CellFn'(_, _), [_|_]]),
    \+ ( Form = true(Inner), holding(Inner, _) ),
    Form =.. [Functor|Forms],
    \+ misfit(Form),
    resolvedAll(Forms, Facts),
    Fact =.. [Functor|Facts].

resolvedAll([], []).
resolvedAll([Form|Forms], [Fact|Facts]) :- resolved(Form, Fact), resolvedAll(Forms, Facts).

%! holding(+Form, -Fact) is semidet.
%  True if Form says that an item is held in a way that the target has no word for, and Fact says
%  so in the target's own.
holding(Form, Fact) :- once(( heldItem(Form, Item), known(acquirable(Item, Found)) )), Fact = Found.

heldItem(Form, Item) :- argument(Form, _, Item), known(portable(Item)), \+ known(acquirable(Item, Form)).
heldItem('AnalogySkolemFn'(Flag), Item) :- inSource(acquirable(Theirs, Flag)), corresponds(Theirs, Item).

%! standsIn(+Entity, -Meant) is nondet.
%  True if the skolem of the source's Entity may mean Meant. Numbers, variables and global
%  constants mean themselves; a thing without a partner borrows that of another of its kind.
standsIn(Entity, Entity) :- \+ sourceSymbol(Entity).
standsIn(Thing, Partner) :-
    sourceKind(Thing, Kind),
    corresponds(Sibling, Partner),
    sourceKind(Sibling, Kind).

sourceKind(Thing, Kind) :-
    inSource(entity(Thing)),
    findall(Attribute, inSource(entityAttribute(Thing, Attribute)), Attributes),
    sort(Attributes, Kind).

%! placeOf(+SourceCell, -TargetCell) is nondet.
%  True if a thing starts in SourceCell and its partner starts in TargetCell.
placeOf('CellFn'(X0, Y0), Cell) :-
    plainNumber(X0, X),
    plainNumber(Y0, Y),
    inSource(startsAt(Thing, 'CellFn'(X, Y))),
    corresponds(Thing, Partner),
    startsAt(Partner, Cell).

plainNumber(Form, N) :- ( Form = 'AnalogySkolemFn'(Inner) -> N = Inner ; N = Form ).

%! startsAt(?Thing, ?Cell) is nondet.
%  True if Thing is in Cell in the initial state.
startsAt(Thing, 'CellFn'(X, Y)) :-
    known(spatialLocationPred(P)),
    initially(Fluent),
    Fluent =.. [P, Thing, X, Y].

%! misfit(+Form) is semidet.
%  True if Form's functor is still the source's, or takes other arguments in the target, or if
%  Form would have a thing that cannot move be as dangerous as one that can.
misfit(Form) :- nameOf(Form, P), sourceSymbol(P).
misfit(Form) :-
    compound(Form),
    functor(Form, P, Arity),
    known(ggpArity(P, _)),
    \+ known(ggpArity(P, Arity)).
misfit(Form) :-
    member(Form, [harms(Thing, _, _, _, _), affords(Thing, _, _, _), threat(Thing), obstacle(Thing)]),
    known(fixture(Thing)),
    corresponds(Source, Thing),
    inSource(agent(Source)).

%! unresolved(+Form, ?Fault) is nondet.
%  True if part of Form is lost to Fault: skolem(Entity), unmapped(Functor) or misfit(Functor).
unresolved(Form, skolem(Entity)) :- mentions(Form, 'AnalogySkolemFn'(Entity)), \+ standsIn(Entity, _).
unresolved(Form, Fault) :-
    mentions(Form, Part),
    compound(Part),
    misfit(Part),
    \+ holding(Part, _),
    nameOf(Part, P),
    ( sourceSymbol(P) -> Fault = unmapped(P) ; Fault = misfit(P) ).
