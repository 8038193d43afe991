/* How two outlines are compared, and what may then cross from one world to the other. A wrong clause
   misleads. Where the target's rules are open, a clause crosses only if they allow such an effect
   with such causes. Into a black box, a move's clauses cross if half of the source is borne out, and
   the move's partner has been seen to be like it.

   Public: weight/4, crosses/1, isAlike/1, secondPairExplains/4.

     sourceOutline(Fact), targetOutline(Fact)  what is known of each world
     shared(Fact)                              a fact of the source's outline that holds in the target's
     corresponds(Part, Partner)                the mapping pairs these forms, or places
     likeness(Source, Target)                  the percentage of each outline that the other bears out
     guided                                    the user has forced or forbidden a pair

   In the source's knowledge, each fact and move is written instance(Form, Arguments), and each
   variable var(N).
*/
:- dynamic sourceOutline/1, targetOutline/1, shared/1, likeness/2, guided/0.

%! weight(?Relation, ?Gain, ?Loss, ?Test) is nondet.
%  True if a mapping earns Gain for each of the source's facts of Relation that the target shares, and
%  loses Loss for each that it lacks. It can lack one always, or once the move in question has been
%  analysed, offered or played, or never. The first answer counts.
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
weight(dependsOn, 1, 0.3, always).     % Open rules say that one form depends on another,
weight(drifts, 3, 0.5, always).        % that it may change whatever the move,
weight(mayAdd, 3, 4, analysed).        % that an action may add its facts,
weight(mayDelete, 1.5, 2, analysed).   % or delete them,
weight(steps, 3, 3, analysed).         % that it is a step on a board,
weight(forbids, 1, 0, analysed).       % or that a form may make it illegal,
weight(bars, 1, 0, analysed).          % with this object at this place.
weight(needs, 2, 3, offered).          % Each legal move has a fact about nothing but its objects,
weight(binds, 1.5, 3, offered).        % with this object at this place.
weight(requires, 0.4, 0.5, offered).   % The object always stands at the place, in some fact,
weight(excludes, 0.1, 0.2, offered).   % or is never asked to.
weight(adds, 3, 3, played).            % A move added a fact of the form,
weight(brings, 3, 2, played).          % with this object at this place.
weight(deletes, 3, 3, played).         % The same of a fact
weight(removes, 3, 2, played).         % that it deleted.
weight(passes, 2, 0, never).           % A move took a value from the one place to the other.

%! crosses(+Knowledge) is nondet.
%  True if the source's clause, method or rule of order may be believed of the target.
crosses(_) :- guided.
crosses(goalOrder(_, _, _)).
crosses(Knowledge) :- isOpen, fitsRules(Knowledge).
crosses(Knowledge) :- \+ isOpen, fitsPlay(Knowledge).

isOpen :- targetOutline(analysed(_)), !.

fitsRules((Head :- Body)) :-
    effect(Head, Move, Sign, Form),
    isInfluence(Move, Sign, Form),
    \+ isOfBoard(Move, Form, Body),
    forall(( mentions(Body, instance(Cause, _)), Cause \= move(_, _) ), mayDecide(Cause, Move, Form)).
fitsRules((replaces(_, instance(Form, _)) :- _)) :- ( shared(drifts(Form)) ; isHalfAlike ).
fitsRules(preconditionForMethod(_, methodForAction(winGame(_), _))).
fitsRules(preconditionForMethod(_, methodForAction(achieve(Condition), Steps))) :-
    member(Condition-Sign, [true(instance(Form, _))-mayAdd, not(true(instance(Form, _)))-mayDelete]),
    mentions(Steps, doAction(Move)),
    isInfluence(Move, Sign, Form).

%! isOfBoard(+Move, +Form, +Body) is semidet.
%  True if a board's clause speaks of nearness, or of what comes about wherever the avatar goes. Only the
%  analysis of two boards can carry that.
isOfBoard(_, _, Body) :-
    sourceOutline(steps(_)),
    goalsOf(Body, Goals),
    member(Goal, Goals),
    \+ member(Goal, [holds(_), fact(_), \+ _, _ \= _, shifted(_, _, _), lowered(_, _, _), origin(_), position(_, _, _)]).
isOfBoard(instance(_, _), Form, _) :-
    targetOutline(steps(_)),
    corresponds(Form, Partner),
    targetOutline(drifts(Partner)).

effect(adds(Move, instance(Form, _)), Move, mayAdd, Form).
effect(deletes(Move, instance(Form, _)), Move, mayDelete, Form).

%! isInfluence(+Move, +Sign, +Form) is semidet.
%  True if the target's rules let the partner of Move add, or delete, facts of the partner of Form.
isInfluence(var(_), _, Form) :-
    shared(drifts(Form)),
    \+ ( sourceOutline(takes(place(Form, N), _)), isDropped(place(Form, N)) ).
isInfluence(instance(Action, _), Sign, Form) :-
    Link =.. [Sign, Action, Form],
    shared(Link),
    once(( isHalfAlike ; hasItsRole(Action) )),
    \+ isWalking(Action, Form),
    \+ isReadTwice(Form).

% The facts of one predicate cannot stand both for one of the source's and, by their values, for others.
isReadTwice(Form) :-
    corresponds(Form, fluent(Partner, _)),
    targetOutline(alsoWhole(View)),
    corresponds(fluent(One, _), View),
    View = fluent(Narrow, Count),
    corresponds(fluent(Other, _), fluent(Whole, All)),
    All > Count,
    maplist(nameOf, [Partner, Narrow, Whole], [P, P, P]),
    \+ maplist(nameOf, [One, Other], [Q, Q]).

%! hasItsRole(+Action) is semidet.
%  True if the partner of Action has all its influences, and asks for all the fluents that it does.
hasItsRole(Action) :-
    forall(( member(Link, [mayAdd(Action, Form), mayDelete(Action, Form), needs(Action, Form)]),
             Form = fluent(_, _),
             sourceOutline(Link) ),
           shared(Link)).

% On a board the learner presumes where a step leads, and a step is like no other action.
isWalking(Action, Form) :-
    corresponds(Action, Partner),
    (   targetOutline(steps(Partner))
    ->  ( \+ sourceOutline(steps(Action)) ; sourceOutline(mayAdd(Action, Form)) )
    ;   sourceOutline(steps(Action)), targetOutline(steps(_))
    ).

%! mayDecide(+Cause, +Move, +Form) is semidet.
%  True if they let the partner of Cause decide that, or if Cause only finds the objects of Move.
mayDecide(Cause, _, Form) :- ( shared(dependsOn(Form, Cause)) ; \+ sourceOutline(dependsOn(Form, Cause)) ).
mayDecide(Cause, instance(Action, _), _) :- sourceOutline(needs(Action, Cause)).
mayDecide(Cause, _, Form) :-
    maplist(corresponds, [Cause, Form], [fluent(One, _), fluent(Other, _)]),
    maplist(nameOf, [One, Other], [P, P]).

fitsPlay((Head :- _)) :- member(Head, [adds(Move, _), deletes(Move, _), legal(Move)]), isTrusted(Move).
fitsPlay((Head :- _)) :- member(Head, [replaces(_, _), outcome(_)]), looksAlike.
fitsPlay(preconditionForMethod(_, Method)) :- forall(mentions(Method, doAction(Move)), isTrusted(Move)).

isHalfAlike :- likeness(Source, Target), Source >= 40, Source + Target >= 85.

looksAlike :- likeness(Source, Target), Source >= 80, Target >= 60.

isTrusted(var(_)) :- looksAlike.
isTrusted(instance(Action, _)) :- likeness(Source, _), Source >= 50, isAlike(Action).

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

%! secondPairExplains(+Action, +Partner, +Links, ?Link) is nondet.
%  True if Action may stand for Partner too, as far as Link goes. Links are the conditions and influences
%  that the two share. Either Partner is free and fits as well as the first, or one move stands for two.
secondPairExplains(Action, Partner, Links, Link) :-
    \+ corresponds(_, Partner),
    forall(( member(Own, [mayAdd(Action, _), mayDelete(Action, _), needs(Action, _), binds(place(Action, _), _)]),
             shared(Own) ),
           memberchk(Own, Links)),
    member(Link, Links).
secondPairExplains(Action, Partner, Links, Link) :-
    once(isHalf(Action, Partner)),
    member(Link, Links),
    \+ shared(Link).

% Two halves are joined by a fact that one adds and the other needs, and the other world has no word for.
isHalf(Action, Partner) :-
    corresponds(Action, First),
    member(Earlier-Later, [First-Partner, Partner-First]),
    targetOutline(mayAdd(Earlier, Between)),
    targetOutline(needs(Later, Between)),
    \+ corresponds(_, Between).
isHalf(Action, Partner) :-
    corresponds(First, Partner),
    member(Earlier-Later, [First-Action, Action-First]),
    sourceOutline(mayAdd(Earlier, Between)),
    sourceOutline(needs(Later, Between)),
    \+ corresponds(Between, _).
