/* How two outlines are compared, and what may then cross from one world to the other. A wrong clause
   misleads, so a move's clauses cross only if its partner has been seen to be like it, if open
   rules give it the same dependencies, or if the worlds are alike as a whole.

   Public: weight/4, crosses/1, isAlike/1.

     sourceOutline(Fact), targetOutline(Fact)  what has been seen of each world
     shared(Fact)                              a fact of the source's outline that holds in the target's
     corresponds(Part, Partner)                the mapping pairs these forms, or places
     likeness(Source, Target)                  the percentage of each outline that the other bears out
     guided                                    the user has forced or forbidden a pair

   Variables are written var(N).
*/
:- dynamic sourceOutline/1, targetOutline/1, shared/1, likeness/2, guided/0.

%! weight(?Relation, ?Gain, ?Loss, ?Test) is nondet.
%  True if a mapping earns Gain for each of the source's facts of Relation that the target shares, and
%  loses Loss for each that it lacks. It can lack one always, or once the move in question has been
%  offered or played, or never. The first answer counts.
weight(declared, 0.5, 0, always).      % The form exists.
weight(holds, 1.5, 1, always).         % It has facts at the start,
weight(holdsOnce, 0.4, 0, always).     % just one,
weight(holdsOften, 0.4, 0, always).    % or several.
weight(determines, 0.4, 0, always).    % No two of them agree at this place,
weight(repeats, 0.4, 0.2, always).     % or some do.
weight(wanted, 3, 1, always).          % The goal has facts of the form.
weight(sameSort, 0.2, 0.3, always).    % Two places are declared to take one sort,
weight(subsort, 0.3, 0.3, always).     % or the first a part of the second's.
weight(overlaps, 0.3, 0.15, always).   % Some value stands at both at the start,
weight(wantedFrom, 0.3, 0.1, always).  % or at the first in the goal.
weight(dependsOn, 1.5, 0.5, always).   % Open rules say that one form depends on another.
weight(needs, 2, 3, offered).          % Each legal move had a fact about nothing but its arguments,
weight(binds, 1.5, 3, offered).        % with this argument at this place.
weight(requires, 0.4, 0.5, offered).   % The argument always stood at the place, in some fact,
weight(excludes, 0.1, 0.2, offered).   % or never did.
weight(adds, 3, 3, played).            % A move added a fact of the form,
weight(brings, 3, 2, played).          % with this argument at this place.
weight(deletes, 3, 3, played).         % The same of a fact
weight(removes, 3, 2, played).         % that it deleted.
weight(passes, 2, 0, never).           % A move took a value from the one place to the other.

%! crosses(+Knowledge) is nondet.
%  True if the source's clause, method or rule of order may be believed of the target.
crosses((Head :- _)) :- member(Head, [adds(Move, _), deletes(Move, _), legal(Move)]), isTrusted(Move).
crosses((Head :- Body)) :-
    member(Head, [adds(Move, Fact), deletes(Move, Fact)]),
    dependsAlike(Fact, (does(Move), Body)).
crosses((replaces(_, Old) :- _)) :- dependsAlike(Old, true).
crosses((Head :- _)) :- member(Head, [replaces(_, _), outcome(_)]), looksAlike.
crosses(goalOrder(_, _, _)).
crosses(preconditionForMethod(_, Method)) :-
    forall(( mentions(Method, Step), Step = doAction(Move) ), ( isTrusted(Move) ; changesAlike(Move) )).
crosses((adds(var(_), Fact) :- _)) :- runsAlike(Fact).
crosses((replaces(_, Old) :- _)) :- runsAlike(Old).

%! runsAlike(+Fact) is semidet.
%  True if open rules make the partner of Fact depend on just the partners of what Fact depends on, as with two clocks.
runsAlike(Fact) :-
    formOf(fluent, Fact, Form),
    corresponds(Form, Partner),
    findall(Cause, sourceOutline(dependsOn(Form, Cause)), [First|Causes]),
    forall(member(Cause, [First|Causes]), shared(dependsOn(Form, Cause))),
    forall(targetOutline(dependsOn(Partner, Other)), ( corresponds(Cause, Other), shared(dependsOn(Form, Cause)) )).

%! dependsAlike(+Fact, +Goals) is semidet.
%  True if open rules make the partner of Fact depend on the partner of each move and fact in Goals.
dependsAlike(Fact, Goals) :-
    isHalfAlike,
    formOf(fluent, Fact, Form),
    once(shared(dependsOn(Form, _))),
    forall(( mentions(Goals, Goal), causeIn(Goal, Cause), Cause \= Form ), shared(dependsOn(Form, Cause))).

causeIn(Goal, Form) :-
    member(Goal-Kind, [does(Part)-move, holds(Part)-fluent, fact(Part)-static]),
    formOf(Kind, Part, Form).

% A method is followed only where the target's own model says that it leads to a win, so it needs less trust.
changesAlike(Move) :- formOf(move, Move, Form), once(shared(dependsOn(fluent(_, _), Form))).

formOf(Kind, Instance, Form) :- Instance \= var(_), functor(Instance, Name, Arity), Form =.. [Kind, Name, Arity].

isHalfAlike :- likeness(Source, Target), Source >= 50, Source + Target >= 110.

looksAlike :- guided.
looksAlike :- likeness(Source, Target), Source >= 80, Target >= 60.

isTrusted(_) :- guided.
isTrusted(var(_)) :- looksAlike.
isTrusted(Move) :- Move \= var(_), functor(Move, Name, Arity), isAlike(move(Name, Arity)).

%! isAlike(+Form) is semidet.
%  True if the partner of a move has most of its links to the state: what it requires and, once the
%  partner has been played, what it changes. In worlds that are alike, it need not have been offered.
isAlike(Form) :-
    corresponds(Form, Partner),
    findall(Link, stateLink(Form, Partner, Link), Links),
    include(shared, Links, Found),
    length(Links, All),
    length(Found, Count),
    ( All > 0, 3 * Count >= 2 * All -> true ; 2 * Count >= All, looksAlike ).

stateLink(Form, Partner, Link) :-
    member(Kind-Test, [requires-offered, binds-offered, brings-played, removes-played]),
    Seen =.. [Test, Partner],
    targetOutline(Seen),
    Link =.. [Kind, place(Form, Own), place(fluent(P, Arity), Other)],
    sourceOutline(Link),
    \+ isDropped(place(Form, Own)),
    \+ isDropped(place(fluent(P, Arity), Other)).

isDropped(place(Form, N)) :- corresponds(Form, _), \+ corresponds(place(Form, N), _).
