/*  Part of library(clpfd): the queue of propagators, and how each constraint narrows its domains.  */

post(Constraint) :- term_variables(Constraint, Xs), post(Constraint, Xs).

post(Constraint, Xs) :- Propagator = p(Constraint, State), State = idle, maplist(watch(Propagator), Xs), schedule([Propagator]), propagate.

watch(Propagator, X) :-
    (   var(X) -> attribute(X, fd(Domain, Ps, N)), put_attr(X, '$clpfd', fd(Domain, [Propagator|Ps], N)) ; true ).

attribute(X, Attribute) :- ( get_attr(X, '$clpfd', Found) -> Attribute = Found ; Attribute = fd([inf-sup], [], 0) ).

current(X, Domain) :- var(X), !, attribute(X, fd(Domain, _, _)).
current(N, [N-N]) :- ( integer(N) -> true ; type_error(integer, N) ).

% An endless domain could shrink for ever, as under X #> Y, Y #> X, so its changes soon stop spreading.
restrict(X, Allowed) :-
    var(X), !,
    attribute(X, fd(Old, Ps, Changes)),
    common(Old, Allowed, New),
    (   New = [N-N] -> X = N
    ;   New == Old, fd_var(X) -> true
    ;   New \== [],
        More is Changes + 1,
        put_attr(X, '$clpfd', fd(New, Ps, More)),
        (   More > 100, size(New, sup) -> true ; schedule(Ps) )
    ).
restrict(N, Allowed) :- current(N, _), contains(Allowed, N).

remove(X, N) :-
    (   integer(X) -> X =\= N
    ;   current(X, Domain), contains(Domain, N) -> Below is N - 1, Above is N + 1, restrict(X, [inf-Below, Above-sup])
    ;   true
    ).

attr_unify_hook(fd(Domain, Ps, _), Value) :-
    (   var(Value)
    ->  attribute(Value, fd(Its, Qs, N)), append(Ps, Qs, All), put_attr(Value, '$clpfd', fd(Its, All, N))
    ;   All = Ps
    ),
    restrict(Value, Domain),
    schedule(All),
    propagate.

% The agenda is agenda(Waiting, Running), and backtracking restores it.
agenda(Agenda) :-
    (   nb_current('$clpfd', Agenda), Agenda \== [] -> true
    ;   Agenda = agenda(Waiting, Running), Waiting = [], Running = false, b_setval('$clpfd', Agenda)
    ).

schedule(Propagators) :- agenda(Agenda), arg(1, Agenda, Before), queued(Propagators, Before, After), setarg(1, Agenda, After).

queued([], Queue, Queue).
queued([P|Ps], Before, After) :-
    (   P = p(_, idle) -> setarg(2, P, queued), queued(Ps, [P|Before], After) ; queued(Ps, Before, After) ).

propagate :-
    agenda(Agenda),
    (   Agenda = agenda(_, true) -> true ; setarg(2, Agenda, true), rounds(Agenda), setarg(2, Agenda, false) ).

rounds(Agenda) :-
    arg(1, Agenda, Waiting),
    (   Waiting == [] -> true ; setarg(1, Agenda, []), run_all(Waiting), rounds(Agenda) ).

run_all([]).
run_all([P|Ps]) :- ( P = p(Constraint, queued) -> setarg(2, P, idle), once(narrow(Constraint, P)) ; true ), run_all(Ps).

done(Propagator) :- setarg(2, Propagator, done).

narrow(linear(Relation, Terms, Constant), P) :- open(Terms, Constant, Open, C), narrow_linear(Open, Relation, C, P).
narrow(absent(X, Before, After), P) :-
    (   integer(X) -> done(P), absent(Before, X), absent(After, X) ; \+ ( ( member(Y, Before) ; member(Y, After) ), X == Y ) ).
narrow(distinct(Xs), _) :- include(var, Xs, Open), maplist(current, Open, Domains), sort(Domains, Kinds), maplist(pigeonholes(Open, Domains), Kinds).
narrow(function(Call, Result), P) :-
    (   ground(Call) -> done(P), catch(Value is Call, error(evaluation_error(_), _), fail), integer(Value), Result = Value
    ;   narrow_function(Call, Result)
    ).
narrow(element(Index, Xs, Value), P) :-
    (   integer(Index) -> done(P), nth1(Index, Xs, Value)
    ;   current(Index, Places), current(Value, Wanted),
        findall([I-I]-Shared, ( nth1(I, Xs, X), contains(Places, I), current(X, Its), common(Its, Wanted, Shared), Shared \== [] ), Pairs),
        pairs_keys_values(Pairs, Is, Domains),
        foldl(joined, Is, [], Indexes), restrict(Index, Indexes),
        foldl(joined, Domains, [], Values), restrict(Value, Values)
    ).
narrow(within(X, Domain, B), P) :-
    current(X, Its),
    common(Its, Domain, Shared),
    (   B == 1 -> done(P), restrict(X, Domain)
    ;   B == 0 -> done(P), gaps(Domain, Outside), restrict(X, Outside)
    ;   Shared == [] -> done(P), B = 0
    ;   Shared == Its -> done(P), B = 1
    ;   true
    ).
narrow(reified(Relation, Terms, Constant, B), P) :-
    open(Terms, Constant, Open, C),
    opposite(Relation, Open, C, Opposite),
    (   B == 1 -> done(P), post(linear(Relation, Open, C))
    ;   B == 0 -> done(P), post(Opposite)
    ;   impossible(linear(Relation, Open, C)) -> done(P), B = 0
    ;   impossible(Opposite) -> done(P), B = 1
    ;   true
    ).

absent([], _).
absent([X|Xs], N) :- remove(X, N), absent(Xs, N).

% If as many variables lie within a domain as it has values, no other variable can take one of them.
pigeonholes(Xs, Domains, Domain) :-
    include(inside(Domain), Domains, Within), length(Within, Count), size(Domain, Size),
    (   Count == Size -> gaps(Domain, Outside), maplist(crowded_out(Domain, Outside), Xs, Domains) ; at_most(Count, Size) ).

inside(Domain, Part) :- common(Part, Domain, Shared), Shared == Part.

crowded_out(Domain, Outside, X, Its) :- ( inside(Domain, Its) -> true ; restrict(X, Outside) ).

open([], C, [], C).
open([X-K|Terms], C0, Open, C) :-
    (   var(X) -> Open = [X-K|More], open(Terms, C0, More, C) ; C1 is C0 + K * X, open(Terms, C1, Open, C) ).

opposite(=:=, Terms, C, linear(=\=, Terms, C)).
opposite(=\=, Terms, C, linear(=:=, Terms, C)).
opposite(=<, Terms, C, linear(=<, Negated, D)) :- maplist(negated, Terms, Negated), D is 1 - C.

negated(X-K, X-L) :- L is -K.

impossible(linear(Relation, [], C)) :- !, \+ call(Relation, C, 0).
impossible(linear(=:=, [X-K], C)) :- !, \+ ( C mod K =:= 0, N is -C // K, current(X, Domain), contains(Domain, N) ).
impossible(linear(=:=, Terms, C)) :- maplist(negated, Terms, Negated), D is -C, ( positive(Terms, C) ; positive(Negated, D) ).
impossible(linear(=<, Terms, C)) :- positive(Terms, C).

positive(Terms, C) :- lowest(Terms, _, C, Sum, 0, 0), Sum > 0.

narrow_linear([], Relation, C, P) :- !, done(P), call(Relation, C, 0).
narrow_linear([X-K], =:=, C, P) :- !, done(P), C mod K =:= 0, X is -C // K.
narrow_linear([X-K], =\=, C, P) :- !, done(P), ( C mod K =:= 0 -> N is -C // K, remove(X, N) ; true ).
narrow_linear([X-K], =<, C, P) :- !, done(P), narrow_at_most([X-K], C).
narrow_linear([X-K, Y-L], Relation, C, P) :- X == Y, !, M is K + L, ( M =:= 0 -> Terms = [] ; Terms = [X-M] ), narrow_linear(Terms, Relation, C, P).
narrow_linear([X-K, Y-L], =:=, 0, P) :- K =:= -L, !, done(P), X = Y.
narrow_linear([X-K, Y-L], =:=, C, _) :- abs(K) =:= 1, abs(L) =:= 1, !, mirror(X, K, Y, L, C), mirror(Y, L, X, K, C).
narrow_linear(_, =\=, _, _).
narrow_linear(Terms, =<, C, _) :- narrow_at_most(Terms, C).
narrow_linear(Terms, =:=, C, _) :- narrow_at_most(Terms, C), maplist(negated, Terms, Negated), D is -C, narrow_at_most(Negated, D).

% mirror(?X, +K, ?Y, +L, +C): X keeps the values for which K * X + L * Y + C can be 0.
mirror(X, K, Y, L, C) :- current(Y, Domain), Sign is -K * L, Shift is -K * C, image(Domain, Sign, Shift, Image), restrict(X, Image).

narrow_at_most(Terms, C) :- lowest(Terms, Lows, C, Sum, 0, Endless), capped(Terms, Lows, Sum, Endless).

% lowest(+Terms, -Lows, +C, -Sum, +N0, -N): the least value of each term, the sum of those that have one,
% and how many have none.
lowest([], [], Sum, Sum, N, N).
lowest([X-K|Terms], [Low|Lows], Sum0, Sum, N0, N) :-
    (   K > 0 -> fd_inf(X, End) ; fd_sup(X, End) ),
    (   integer(End) -> Low is K * End, Sum1 is Sum0 + Low, N1 = N0 ; Low = inf, Sum1 = Sum0, N1 is N0 + 1 ),
    lowest(Terms, Lows, Sum1, Sum, N1, N).

capped([], [], _, _).
capped([X-K|Terms], [Low|Lows], Sum, Endless) :-
    (   Endless =:= 0 -> Most is Low - Sum, cap(X, K, Most)
    ;   Endless =:= 1, Low == inf -> Most is -Sum, cap(X, K, Most)
    ;   true
    ),
    capped(Terms, Lows, Sum, Endless).

cap(X, K, Most) :- ( K > 0 -> High is Most div K, restrict(X, [inf-High]) ; Low is -(Most div -K), restrict(X, [Low-sup]) ).

narrow_function(abs(X), R) :-
    current(X, Xs), image(Xs, -1, 0, Flipped), joined(Xs, Flipped, Both), common(Both, [0-sup], Sizes), restrict(R, Sizes),
    current(R, Rs), image(Rs, -1, 0, Negative), joined(Rs, Negative, Either), restrict(X, Either).
narrow_function(min(X, Y), R) :-
    either(X, Y, R), narrow_at_most([R-1, X-(-1)], 0), narrow_at_most([R-1, Y-(-1)], 0).
narrow_function(max(X, Y), R) :-
    either(X, Y, R), narrow_at_most([X-1, R-(-1)], 0), narrow_at_most([Y-1, R-(-1)], 0).
narrow_function(X * Y, R) :-
    (   integer(X) -> scaled(X, Y, R)
    ;   integer(Y) -> scaled(Y, X, R)
    ;   X == Y -> narrow_function(X ^ 2, R)
    ;   corners(*, X, Y, R), factor(X, Y, R), factor(Y, X, R)
    ).
narrow_function(X ^ Y, R) :-
    (   integer(Y), Y > 0
    ->  (   Y mod 2 =:= 0 -> restrict(R, [0-sup]) ; true ),
        (   magnitude(X, M) -> High is M ^ Y, symmetric(R, High) ; true ),
        (   magnitude(R, N) -> root(N, Y, 0, N, Root), symmetric(X, Root),
            (   integer(R) -> Root ^ Y =:= N, Less is -Root, joined([Less-Less], [Root-Root], Roots), signed(Y, R, Roots, X) ; true )
        ;   true
        )
    ;   integer(X), X > 1
    ->  restrict(Y, [0-sup]), restrict(R, [1-sup]),
        (   magnitude(R, N) -> Most is msb(N), restrict(Y, [0-Most]) ; true ),
        (   integer(R) -> between(0, Most, Y), X ^ Y =:= R ; true )
    ;   true
    ).
narrow_function(_ mod Y, R) :-
    remove(Y, 0),
    (   magnitude(Y, M) -> Most is M - 1, symmetric(R, Most) ; true ),
    bounds(Y, Low, High),
    (   at_most(1, Low) -> restrict(R, [0-sup]) ; at_most(High, -1) -> restrict(R, [inf-0]) ; true ).
narrow_function(X rem Y, R) :- remove(Y, 0), ( magnitude(Y, M) -> Most is M - 1, symmetric(R, Most) ; true ), no_larger(X, R).
narrow_function(X // Y, R) :- quotient(//, X, Y, R).
narrow_function(X div Y, R) :- quotient(div, X, Y, R).

either(X, Y, R) :- current(X, Xs), current(Y, Ys), joined(Xs, Ys, Both), restrict(R, Both).

scaled(K, X, R) :- ( K =:= 0 -> R = 0 ; open([X-K, R-(-1)], 0, Open, C), State = idle, narrow_linear(Open, =:=, C, p(_, State)) ).

signed(Power, R, Roots, X) :- restrict(X, Roots), ( Power mod 2 =:= 0 -> true ; R < 0 -> restrict(X, [inf-0]) ; restrict(X, [0-sup]) ).

factor(X, Y, R) :- ( current(R, Rs), \+ contains(Rs, 0) -> remove(X, 0), remove(Y, 0), ( magnitude(R, M) -> symmetric(X, M) ; true ) ; true ).

quotient(Operator, X, Y, R) :-
    remove(Y, 0),
    (   fd_inf(Y, Least), at_most(1, Least) -> corners(Operator, X, Y, R) ; true ),
    (   magnitude(X, M) -> symmetric(R, M) ; true ),
    (   magnitude(R, Q), magnitude(Y, D) -> Most is (Q + 1) * D, symmetric(X, Most) ; true ).

no_larger(X, R) :- ( magnitude(X, M) -> symmetric(R, M) ; true ), ( fd_inf(X, Low), at_most(0, Low) -> restrict(R, [0-sup]) ; true ).

% corners(+Operator, ?X, ?Y, ?R): R lies between the results for the bounds of X and Y.
corners(Operator, X, Y, R) :-
    bounds(X, A, B), bounds(Y, C, D),
    (   maplist(integer, [A, B, C, D])
    ->  findall(V, ( member(P, [A, B]), member(Q, [C, D]), E =.. [Operator, P, Q], V is E ), Vs),
        min_list(Vs, Low), max_list(Vs, High), restrict(R, [Low-High])
    ;   at_most(0, A), at_most(0, C) -> ( Operator == (*) -> Low is A * C ; Low = 0 ), restrict(R, [Low-sup])
    ;   true
    ).

bounds(X, Low, High) :- ( ( var(X) ; integer(X) ) -> fd_inf(X, Low), fd_sup(X, High) ; Low = inf, High = sup ).

magnitude(X, Most) :- bounds(X, Low, High), integer(Low), integer(High), Most is max(abs(Low), abs(High)).

symmetric(X, Most) :- Least is -Most, restrict(X, [Least-Most]).

root(N, Power, Low, High, Root) :-
    (   Low >= High -> Root = Low
    ;   Middle is (Low + High + 1) // 2,
        (   Middle ^ Power =< N -> root(N, Power, Middle, High, Root) ; Less is Middle - 1, root(N, Power, Low, Less, Root) )
    ).
