/* Caution in generalising. The shortest clause that fits one or two examples claims too much: that
   any move would have done it, from anywhere and with anything. A new clause is therefore narrowed
   to what was seen, in each respect in which all its examples agree.

   Public: namedEffect/4, isIndispensable/1, respect/3, narrowed/5.
*/

%! namedEffect(+Kind, +Move, +Fact, -Clause) is nondet.
%  True if Clause says that every move like Move adds, or deletes, the fact about its own arguments
%  that Fact is. Such a clause is believed before any is searched for: in a black box always, and under
%  open rules where they say that this very move may set a counter to this very value.
namedEffect(Kind, Move, Fact, (Head :- true)) :-
    \+ known(dependsOn(_, _)),
    functor(Move, Action, Count),
    functor(Pattern, Action, Count),
    Fact =.. [P|Values],
    maplist(argumentFor(Move, Pattern), Values, Arguments),
    Conclusion =.. [P|Arguments],
    Head =.. [Kind, Pattern, Conclusion].
namedEffect(adds, Move, Fact, (adds(Move, Fact) :- true)) :-
    known(mayAdd(Move, Fact)),
    Fact =.. [P, _],
    Counter =.. [P, anything],
    once(( known(mayAdd(Other, Counter)), Other \== Move )).

%! isIndispensable(+Clause) is semidet.
%  True if Clause is kept even while others explain all that it does, as one that open rules have named is.
isIndispensable((adds(Move, Fact) :- true)) :- ground(Move-Fact), known(mayAdd(Move, Fact)).

%! respect(+Move, +Fact, -Respect) is nondet.
%  True if a clause which says that Move changed Fact may be narrowed in this Respect.
respect(_, Fact, action) :- once(bearsOn(action(_), next(Fact))).
respect(Move, Fact, naming) :-
    \+ known(dependsOn(_, _)),
    compound(Fact),
    forall(partOf(Fact, _, Part), partOf(Move, _, Part)).
respect(Move, Fact, patient(Thing)) :-
    once((   partOf(Fact, _, Thing), affects(Move, Thing, _)
         ;   thingAt(Fact, Thing, _), affects(Move, Thing, _)
         )).
respect(Move, Fact, means(Place)) :-
    isDeliberate(Move),
    partOf(Move, Place, Item),
    isItem(Item),
    \+ affects(Move, Item, _),
    \+ partOf(Fact, _, Item).
respect(Move, _, value(Place)) :- partOf(Move, Place, _), once(known(mayAdd(_, _))).
respect(Move, _, condition(Place)) :- once(known(conditionsOf(Move, Needed, _))), nth1(Place, Needed, _).
respect(Move, _, aid(Aid)) :- isDeliberate(Move), aid(Move, Aid).

isDeliberate(Move) :-
    actionOf(Move, Action),
    once(known(enabledBy(Action, _))),
    \+ known(takingAction(Action)).

%! narrowed(+Respect, +Move, +Fact, +Clause, -Narrower) is nondet.
%  True if Narrower is Clause with one more condition, the likeliest first.
narrowed(action, Move, Fact, (Head :- Body), (Head :- Body)) :-
    arg(1, Head, Any),
    var(Any),
    arg(2, Head, Conclusion),
    \+ ( sub_term(Part, Conclusion-Body), Part == Any ),
    \+ ( goalIn(Body, Goal), functor(Goal, Name, Arity), spontaneous(Name/Arity), \+ isOnlyCause(Head, Move, Fact) ),
    ( compound(Move) -> functor(Move, Action, Count), functor(Any, Action, Count) ; Any = Move ).
narrowed(naming, Move, Fact, (Head :- Body), (Head :- Body)) :-
    Head =.. [_, Pattern, Conclusion],
    compound(Pattern),
    Fact =.. [P|Values],
    maplist(argumentFor(Move, Pattern), Values, Arguments),
    Conclusion =.. [P|Arguments].
narrowed(patient(Thing), Move, Fact, (Head :- Body), Narrower) :-
    Head =.. [_, Pattern, Conclusion],
    nonvar(Pattern),
    \+ ( goalIn(Body, Goal), aim(Goal, _, _, _) ),
    once(standsFor(Patient, Thing, Fact, Conclusion, Body)),
    (   partOf(Move, Place, Thing), arg(Place, Pattern, Patient), Narrower = (Head :- Body)
    ;   narrowReach(Reach),
        ( \+ position(Fact, _, _), known(agent(Thing)), Aim = hits(Reach, Patient) ; Aim = reaches(Reach, Patient) ),
        withGoal((Head :- Body), Aim, Narrower)
    ).
narrowed(patient(_), _, _, (Head :- Body), (Head :- Narrower)) :- withNarrowReach(Body, Narrower).
narrowed(means(Place), Move, _, (adds(Pattern, Conclusion) :- Body), Narrower) :-
    narrowedToMeans(Place, Move, (adds(Pattern, Conclusion) :- Body), Narrower).
narrowed(means(Place), Move, Fact, (deletes(Pattern, Conclusion) :- Body), Narrower) :-
    position(Fact, _, _),
    narrowedToMeans(Place, Move, (deletes(Pattern, Conclusion) :- Body), Narrower).
narrowed(aid(Aid), _, _, (adds(Pattern, Conclusion) :- Body), Narrower) :-
    nonvar(Pattern),
    withGoal((adds(Pattern, Conclusion) :- Body), holds(Aid), Narrower).
% Where the rules name the one value with which an action makes such a change, so does the clause.
narrowed(value(Place), Move, Fact, (Head :- Body), (Head :- Body)) :-
    arg(1, Head, Pattern),
    compound(Pattern),
    findall(Value, ( cause(Head, Fact, Cause), actionOf(Cause, Action), actionOf(Move, Action), arg(Place, Cause, Value) ),
            Values),
    sort(Values, [Only]),
    arg(Place, Move, Only),
    arg(Place, Pattern, Only).
% What a clause looks up is what the move asked for, and a row that nothing picks out is the one that it found.
narrowed(condition(Place), _, _, (Head :- Body), Narrower) :-
    arg(1, Head, Move),
    nonvar(Move),
    known(conditionsOf(General, Needed, _)),
    subsumes_term(General, Move),
    General = Move,
    nth1(Place, Needed, Goal, Others),
    goalIn(Body, Own),
    \+ \+ Own = Goal,
    ( Own = fact(_), isLoose(Own, (Head :- Body)) -> Finders = Others ; Finders = [] ),
    Own = Goal,
    include(findsFor(Own), Finders, Found),
    foldl(withNewGoal, Found, (Head :- Body), Narrower).

%! isOnlyCause(+Head, +Move, +Fact) is semidet.
%  True if Move is no movement, and open rules let no other action make the change to Fact that Head says.
isOnlyCause(Head, Move, Fact) :-
    actionOf(Move, Action),
    \+ known(movementAction(Action)),
    findall(Name, ( cause(Head, Fact, Cause), actionOf(Cause, Name) ), Names),
    sort(Names, [Action]).

cause(Head, Fact, Cause) :-
    member(Head-Influence, [adds(_, _)-mayAdd(Cause, Kind), deletes(_, _)-mayDelete(Cause, Kind)]),
    known(Influence),
    ( Kind == anything ; actionOf(Kind, P), actionOf(Fact, P) ).

isLoose(Goal, Clause) :-
    sub_term(Part, Goal),
    var(Part),
    aggregate_all(count, ( sub_term(Same, Clause), Same == Part ), 1).

findsFor(Goal, holds(Fact)) :- sub_term(Part, Fact), var(Part), sub_term(Same, Goal), Same == Part.

withNewGoal(Goal, (Head :- Body), Clause) :-
    ( goalIn(Body, Own), Own == Goal -> Clause = (Head :- Body) ; Clause = (Head :- Goal, Body) ).

argumentFor(Move, Pattern, Value, Argument) :- partOf(Move, Place, Value), arg(Place, Pattern, Argument).

aim(Goal, Name, Reach, Patient) :- member(Name, [reaches, hits]), Goal =.. [Name, Reach, Patient].

narrowReach(Reach) :-
    member(Reach, [aheadBy(1, 0), aheadAsNamed(0), aheadAsNamed(1), atMost(3, unobstructed(inLineOfFire)),
                   atMost(5, unobstructed(inLineOfFire)), unobstructed(inLineOfFire), inLineOfFire]),
    once(reach(Reach)).

withNarrowReach((First, Rest), Body) :-
    !,
    ( withNarrowReach(First, New), Body = (New, Rest) ; withNarrowReach(Rest, New), Body = (First, New) ).
withNarrowReach(Goal, New) :- aim(Goal, Name, _, Patient), narrowReach(Reach), New =.. [Name, Reach, Patient].

narrowedToMeans(Place, Move, (Head :- Body), Narrower) :-
    arg(1, Head, Pattern),
    compound(Pattern),
    arg(Place, Pattern, Means),
    var(Means),
    arg(Place, Move, Item),
    ( like(Item, Kind) -> Test = like(Means, Kind) ; Test = made(Means) ),
    \+ ( goalIn(Body, Goal), Goal == Test ),
    withGoal((Head :- Body), Test, Narrower).

standsFor(Patient, Thing, Fact, Conclusion, _) :-
    nonvar(Conclusion),
    partOf(Fact, Place, Thing),
    arg(Place, Conclusion, Patient).
standsFor(Patient, _, _, _, Body) :- goalIn(Body, position(_, Patient, _)).
standsFor(Thing, Thing, _, _, _).

withGoal((Head :- Body), Goal, (Head :- Longer)) :- appended(Body, Goal, Longer).

appended(true, Goal, Goal) :- !.
appended((First, Rest), Goal, (First, Longer)) :- !, appended(Rest, Goal, Longer).
appended(Last, Goal, (Last, Goal)).

%! made(+Item) is semidet.
%  True if Item was not on the board at the start.
made(Item) :- \+ known(entity(Item)).
