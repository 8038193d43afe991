/* Translation and skolem resolution (Hinrichs and Forbus 2011, Figure 13, steps 4 and 5): puts
   what was learned in the target's terms. A symbol without a partner is a skolem, for which another
   may stand in.

   Public: translated/2, unresolved/2, standsIn/2.

     known(Finding), fact(Fact)   the target's findings and plain facts
     inSource(Finding)            a finding about the source, or fact(Fact)
     sourceSymbol(Symbol)         Symbol is one of the source's own
     corresponds(Source, Target)  the mapping pairs these symbols

   Variables are written var(N).
*/

:- dynamic inSource/1, sourceSymbol/1, corresponds/2.
:- table standsIn/2.

%! translated(+Knowledge, -Translation) is nondet.
%  True if Translation is the clause, method or fact Knowledge in the target's terms. A method loses
%  the steps that have none, so that one bad step does not cost a whole strategy.
translated((adds(Move, Fact) :- Body), (adds(NewMove, New) :- NewBody)) :-
    goalsOf(Body, [holds(_), Step|Conditions]),
    isUnitStep(Step),
    Fact =.. [P, var(_)],
    ( Move = var(_) ; isMovement(Move) ),
    once(( Conditions = [] ; areAlike )),
    once(( standsIn(P, Q), towardLimit(Q, Old, New, Link) )),
    !,
    likeMove(Move, NewMove),
    resolvedGoals(Conditions, NewConditions),
    conjunctionOf([holds(Old), fact(Link)|NewConditions], NewBody).
translated((Head :- Body), Clause) :-
    once(( areAlike ; isIdea((Head :- Body)) )),
    resolvedHead(Head, NewHead),
    goalsOf(Body, Goals),
    resolvedGoals(Goals, NewGoals),
    conjunctionOf(NewGoals, NewBody),
    \+ ( member(Goal, [Head|NewGoals]),
         mentions(Goal, var(N)),
         arg(2, Head, Fact),
         mentions(Fact, var(N)),
         \+ isBound(var(N), Head, NewGoals) ),
    forEachPiece(Body, (NewHead :- NewBody), Clause).
translated(preconditionForMethod(If, methodForAction(Task, actionSequence([runSequence(Steps)]))), Method) :-
    resolvedCondition(If, NewIf),
    resolved(Task, NewTask),
    findall(Step, ( member(Old, Steps), \+ isSourceGoal(Old), resolvedStep(Task, Old, Step) ), Kept),
    withOwnGoals(Steps, Kept, NewSteps),
    once(isWorthKeeping(Task, Steps, NewSteps)),
    Method = preconditionForMethod(NewIf, methodForAction(NewTask, actionSequence([runSequence(NewSteps)]))).
translated(exposure(Kind, Footing), exposure(Partner, Footing)) :- areAlike, counterpart(Kind, Partner).

%! forEachPiece(+Body, +Translation, -Clause) is nondet.
%  True if Clause is Translation, or says the same of another thing of the partner's type where the
%  source's Body names a token for any of several pieces. A piece with a name leaves a cell by
%  coming to the next, so what deletes a token is left out.
forEachPiece(Body, Translation, Clause) :-
    inSource(token(Token)),
    inSource(agent(Token)),
    mentions(Body, Token),
    corresponds(Token, Partner),
    \+ known(token(Partner)),
    !,
    Translation = (adds(_, _) :- _),
    setof(Piece, isOfTypeOf(Partner, Piece), Pieces),
    member(Piece, Pieces),
    renamed(Partner, Piece, Translation, Clause).
forEachPiece(_, Clause, Clause).

renamed(Old, New, Term, Result) :-
    (   Term == Old -> Result = New
    ;   Term =.. [Functor|Parts], maplist(renamed(Old, New), Parts, Others), Result =.. [Functor|Others]
    ).

isOfTypeOf(Thing, Thing).
isOfTypeOf(Thing, Other) :- known(entityAttribute(Thing, Type)), atom(Type), known(entityAttribute(Other, Type)).

isUnitStep(Step) :- member(Step, [shifted(_, 1, _), shifted(_, -1, _), lowered(_, 1, _)]).
isUnitStep(fact(Row)) :- nameOf(Row, Order), inSource(ordinalRelation(Order)).

isMovement(Move) :- nameOf(Move, Action), inSource(movementAction(Action)).

likeMove(var(N), var(N)) :- !.
likeMove(_, Move) :- known(movementAction(Action)), anyMoveOf(Action, Move).

anyMoveOf(Action, Move) :-
    known(ggpArity(Action, Arity)),
    findall(var(N), ( between(1, Arity, Place), N is 100 + Place ), Arguments),
    Move =.. [Action|Arguments].

%! towardLimit(+Counter, -Old, -New, -Link) is nondet.
%  True if the fact Link takes the target's Counter from Old to New, a step nearer to the value that
%  ends the game. Games differ in whether they count up or down, and in numbers or in symbols.
towardLimit(Counter, Old, New, Link) :-
    maplist(counterAt(Counter), [var(200), var(201), First, Limit], [Old, New, Start, End]),
    initially(Start),
    known(consults(terminal, End)),
    integer(First),
    integer(Limit),
    Next is First + sign(Limit - First),
    Last is Limit - sign(Limit - First),
    orderOf(Counter, Order),
    member(Way, [forward, backward]),
    maplist(orderRow(Order, Way), [First, Last, var(200)], [Next, Limit, var(201)], [FirstStep, LastStep, Link]),
    fact(FirstStep),
    fact(LastStep).

% A counter that goes on at certain cells depends on their order too. Its own is the one on which least else does.
orderOf(Counter, Order) :-
    findall(Users-Each,
            ( known(ordinalRelation(Each)),
              known(dependsOn(next(Counter), relation(Each))),
              aggregate_all(count, known(dependsOn(_, relation(Each))), Users) ),
            Counted),
    keysort(Counted, Sorted),
    member(_-Order, Sorted).

counterAt(Counter, Value, Fact) :- Fact =.. [Counter, Value].

orderRow(Order, forward, From, To, Row) :- Row =.. [Order, From, To].
orderRow(Order, backward, From, To, Row) :- Row =.. [Order, To, From].

% A condition loses the tests of a type for which the target has no word.
resolvedCondition(If, NewIf) :-
    goalsOf(If, Goals),
    exclude(isLostTypeTest, Goals, Kept),
    maplist(resolved, Kept, NewGoals),
    conjunctionOf(NewGoals, NewIf).

isLostTypeTest(fact(Test)) :- functor(Test, _, 1), \+ resolved(Test, _).

% A step of the method for winning leaves open the arguments of an action that takes others here.
resolvedStep(_, Old, Step) :- resolved(Old, Step), !.
resolvedStep(winGame(_), doAction(Old), doAction(Move)) :-
    nameOf(Old, Action),
    corresponds(Action, Partner),
    \+ known(movementAction(Partner)),
    anyMoveOf(Partner, Move).

% Where the source reached several parts of its goal one at a time, so does the target.
withOwnGoals(Steps, Kept, All) :-
    ( include(isSourceGoal, Steps, [_, _|_]) -> append(Kept, [achieve(goal)], All) ; All = Kept ).

% To head straight for the win is advice only in a world that is like the source.
isWorthKeeping(winGame(_), _, Kept) :- Kept = [_|_] ; areAlike.
isWorthKeeping(_, Steps, [_|_]) :- last(Steps, Last), resolved(Last, _).

%! isSourceGoal(+Step) is semidet.
%  True if Step achieves a part of the source's goal that is more than one fact, or names a cell.
%  The target has its own.
isSourceGoal(achieve(Condition)) :- \+ member(Condition, [true(_), not(true(_)), gone(_)]).
isSourceGoal(achieve(true(Fact))) :- hasCoordinates(Fact).
isSourceGoal(achieve(Condition)) :-
    inSource(goalConjunct(Condition)),
    \+ ( resolved(Condition, Own), known(goalConjunct(Own)) ).

goalsOf(true, []) :- !.
goalsOf((First, Rest), [First|Goals]) :- !, goalsOf(Rest, Goals).
goalsOf(Goal, [Goal]).

conjunctionOf([], true).
conjunctionOf([Goal], Goal) :- !.
conjunctionOf([Goal|Goals], (Goal, Rest)) :- conjunctionOf(Goals, Rest).

isBound(Variable, Head, Goals) :-
    ( arg(1, Head, Goal) ; member(Goal, Goals), Goal \= (\+ _), Goal \= (_ \= _) ),
    mentions(Goal, Variable),
    !.

% A number that an action sets, as it fills a tank, becomes the one value that its partner may set.
resolvedHead(Head, adds(Move, Own)) :-
    resolved(Head, adds(Move, Fact)),
    Fact =.. [P, Number],
    integer(Number),
    findall(Set, ( known(mayAdd(Kind, Set)), nameOf(Move, Action), nameOf(Kind, Action), nameOf(Set, P) ), [Own]),
    \+ mentions(Own, anything),
    !.
resolvedHead(Head, NewHead) :- resolved(Head, NewHead).

resolvedGoals([], []).
resolvedGoals([Goal|Goals], New) :-
    resolvedGoal(Goal, Resolved),
    append(Resolved, Rest, New),
    resolvedGoals(Goals, Rest).

%! resolvedGoal(+Goal, -Goals) is nondet.
%  True if the list Goals stands for Goal. What picks out a kind of thing is said of each of its
%  counterparts in turn, and to lack what the target does not have is no condition.
resolvedGoal(like(Thing, Kind), [like(Thing, Partner)]) :- !, counterpart(Kind, Partner).
resolvedGoal(enters(Kind, Thing), [enters(Partner, Other)]) :-
    Kind \== portable,
    !,
    counterpart(Kind, Partner),
    ( Thing = var(_) -> Other = Thing ; Other = Partner ).
resolvedGoal(exposedTo(How, Kind, Thing), [exposedTo(How, Partner, Thing)]) :-
    Kind \== agent,
    !,
    counterpart(Kind, Partner).
resolvedGoal(fact(Test), [fact(New)]) :-
    resolved(Test, New),
    nameOf(New, P),
    ( fact(Row), fits(New, Row) ; \+ ( fact(Row), nameOf(Row, P) ) ),
    !.
resolvedGoal(fact(Test), [located(Thing, var(0)), like(Thing, Partner)]) :-
    !,
    findall(Variable, ( argument(Test, _, Variable), Variable = var(_) ), [Thing]),
    setof(Other, kindTested(Test, Thing, Other), Partners),
    member(Partner, Partners).
resolvedGoal(Goal, [New]) :- resolved(Goal, New), !.
resolvedGoal(\+ _, []).
resolvedGoal(_ \= _, []).

kindTested(Test, Variable, Partner) :-
    inSource(fact(Row)),
    fits(Test, Row),
    argument(Test, I, Variable),
    arg(I, Row, Thing),
    counterpart(Thing, Partner).

%! counterpart(+Thing, -Partner) is nondet.
%  True if Partner corresponds to Thing, or to another of its kind.
counterpart(Thing, Partner) :-
    sourceKind(Thing, Kind),
    corresponds(Sibling, Partner),
    sourceKind(Sibling, Kind).

sourceKind(Thing, Kind) :-
    inSource(entity(Thing)),
    findall(Attribute, inSource(entityAttribute(Thing, Attribute)), Attributes),
    sort(Attributes, Kind).

%! resolved(+Form, -Term) is semidet.
%  True if Term is Form with every symbol of the source replaced, and takes as many arguments.
resolved(Form, Term) :- holding(Form, Held), !, Term = Held.
resolved(Form, Term) :- atomic(Form), \+ inSource(ggpArity(Form, 0)), !, once(standsIn(Form, Term)).
resolved(Form, Term) :-
    Form =.. [Functor|Forms],
    once(standsIn(Functor, Name)),
    \+ ( sourceSymbol(Functor),
         length(Forms, Arity),
         known(ggpArity(Name, Other)),
         Other \== Arity,
         inSource(ggpArity(Functor, Arity)) ),
    maplist(resolved, Forms, Terms),
    Term =.. [Name|Terms].

%! holding(+Form, -Fact) is semidet.
%  True if Form says that an item is held in a way that the target has no word for, and Fact says
%  so in the target's own.
holding(Form, Fact) :-
    inSource(acquirable(Theirs, Form)),
    standsIn(Theirs, Item),
    \+ ( Form =.. [P|_], corresponds(P, Q), known(acquirable(Item, Own)), nameOf(Own, Q) ),
    known(acquirable(Item, Fact)).

%! standsIn(+Symbol, -Meant) is nondet.
%  True if the source's Symbol may mean Meant. What is not the source's own means itself; a thing
%  without a partner borrows that of another of its kind; a direction is the one that points the
%  same way; and what a move makes is whatever the rules link to the same thing.
standsIn(Symbol, Symbol) :- \+ sourceSymbol(Symbol).
standsIn(Symbol, Partner) :- corresponds(Symbol, Partner).
standsIn(Thing, Partner) :- \+ corresponds(Thing, _), counterpart(Thing, Partner).
standsIn(Way, Partner) :- inSource(direction(Way, DX, DY)), known(direction(Partner, DX, DY)).
standsIn(Who, Partner) :- inSource(actionPrimitive(Who, _)), known(actionPrimitive(Partner, _)).
standsIn(P, Partner) :-
    \+ corresponds(P, _),
    member(Role, [clockPred, possessionPred]),
    Theirs =.. [Role, P],
    inSource(Theirs),
    Ours =.. [Role, Partner],
    known(Ours).

%! unresolved(+Method, -Symbol) is nondet.
%  True if a step of Method is lost because nothing stands in for Symbol.
unresolved(preconditionForMethod(_, methodForAction(winGame(_), actionSequence([runSequence(Steps)]))), Symbol) :-
    member(Step, Steps),
    \+ isSourceGoal(Step),
    \+ resolved(Step, _),
    mentions(Step, Part),
    nameOf(Part, Symbol),
    \+ standsIn(Symbol, _).
