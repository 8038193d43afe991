/*  library(clpfd): constraints on integers.

    A domain is an ordered list of disjoint Low-High, whose outer ends may be inf and sup. A variable's
    attribute is fd(Domain, Propagators, Changes). A propagator is p(Constraint, State), where State is
    idle, queued or done. Expressions become linear sums, with a new variable for each other function.
*/

:- module('$clpfd',
          [ op(760, yfx, #<==>), op(750, xfy, #==>), op(750, yfx, #<==), op(740, yfx, #\/), op(730, yfx, #\),
            op(720, yfx, #/\), op(710, fy, #\), op(700, xfx, #>), op(700, xfx, #<), op(700, xfx, #>=),
            op(700, xfx, #=<), op(700, xfx, #=), op(700, xfx, #\=), op(700, xfx, in), op(700, xfx, ins),
            op(450, xfx, ..),
            (#=)/2, (#\=)/2, (#<)/2, (#>)/2, (#=<)/2, (#>=)/2, (in)/2, (ins)/2, (#<==>)/2, (#==>)/2, (#<==)/2,
            (#\/)/2, (#/\)/2, (#\)/1, (#\)/2, all_different/1, all_distinct/1, sum/3, scalar_product/4, element/3,
            label/1, labeling/2, indomain/1, fd_var/1, fd_dom/2, fd_inf/2, fd_sup/2, fd_size/2, transpose/2
          ]).

                /* Stating constraints */

%!  #=(?X, ?Y) is semidet.
%!  #\=(?X, ?Y) is semidet.
%!  #<(?X, ?Y) is semidet.
%!  #=<(?X, ?Y) is semidet.
%!  #>(?X, ?Y) is semidet.
%!  #>=(?X, ?Y) is semidet.
%   Constrain expressions of + - * // div mod rem ^ abs min max. library(clpfd) makes these operators.
X #= Y :- var(X), plain(Y), !, X is Y.
X #= Y :- var(Y), plain(X), !, Y is X.
X #= Y :- related(=:=, X, Y).
X #\= Y :- related(=\=, X, Y).
X #=< Y :- related(=<, X, Y).
X #>= Y :- related(=<, Y, X).
X #< Y :- related(=<, X + 1, Y).
X #> Y :- related(=<, Y + 1, X).

plain(X) :- var(X), !, fail.
plain(X) :- integer(X), !.
plain(X + Y) :- plain(X), plain(Y).
plain(X - Y) :- plain(X), plain(Y).
plain(X * Y) :- plain(X), plain(Y).

related(Relation, X, Y) :- plain(X), plain(Y), !, call(Relation, X, Y).
related(Relation, X, Y) :- linear(X - Y, Terms, Constant), post(linear(Relation, Terms, Constant)).

% linear(+Expression, -Terms, -Constant): Expression is Constant plus the sum of each Variable-Coefficient.
linear(Expression, Terms, Constant) :- terms(Expression, 1, Found, [], 0, Constant), collected(Found, Terms).

terms(X, K, [X-K|Ts], Ts, C, C) :- var(X), !.
terms(N, K, Ts, Ts, C0, C) :- integer(N), !, C is C0 + K * N.
terms(X + Y, K, Ts0, Ts, C0, C) :- !, terms(X, K, Ts0, Ts1, C0, C1), terms(Y, K, Ts1, Ts, C1, C).
terms(X - Y, K, Ts0, Ts, C0, C) :- !, terms(X + -Y, K, Ts0, Ts, C0, C).
terms(-X, K, Ts0, Ts, C0, C) :- !, L is -K, terms(X, L, Ts0, Ts, C0, C).
terms(N * X, K, Ts0, Ts, C0, C) :- plain(N), !, L is K * N, terms(X, L, Ts0, Ts, C0, C).
terms(X * N, K, Ts0, Ts, C0, C) :- plain(N), !, L is K * N, terms(X, L, Ts0, Ts, C0, C).
terms(Call, K, Ts0, Ts, C0, C) :-
    (   compound(Call), Call =.. [Name|Args], length(Args, Arity), function(Name, Arity) -> true
    ;   domain_error(clpfd_expression, Call)
    ),
    maplist(operand, Args, Operands),
    Applied =.. [Name|Operands],
    post(function(Applied, Result)),
    terms(Result, K, Ts0, Ts, C0, C).

function(Name, 2) :- memberchk(Name, [*, //, div, mod, rem, ^, min, max]).
function(abs, 1).

operand(Expression, X) :- ( var(Expression) -> X = Expression ; X #= Expression ).

collected(Found, Terms) :- keysort(Found, Sorted), group_pairs_by_key(Sorted, Groups), convlist(added, Groups, Terms).

added(X-Ks, X-K) :- sum_list(Ks, K), ( K =:= 0 -> restrict(X, [inf-sup]), fail ; true ).

%!  in(?Variable, +Domain) is semidet.
%!  ins(+Variables, +Domain) is semidet.
%   Restricts to an integer, Low..High (where inf and sup are no bound), or Domain \/ Domain.
X in Written :- [X] ins Written.

Xs ins Written :- must_be(list, Xs), domain(Written, Domain), maplist(restricted(Domain), Xs), propagate.

restricted(Domain, X) :- restrict(X, Domain).

domain(Written, _) :- \+ ground(Written), !, instantiation_error(Written).
domain(N, [N-N]) :- integer(N), !.
domain(Low..High, Domain) :- ( integer(Low) ; Low == inf ), ( integer(High) ; High == sup ), !,
    (   at_most(Low, High) -> Domain = [Low-High] ; Domain = [] ).
domain(A \/ B, Domain) :- !, domain(A, As), domain(B, Bs), joined(As, Bs, Domain).
domain(Written, _) :- type_error(clpfd_domain, Written).

%!  all_different(+Variables) is semidet.
%!  all_distinct(+Variables) is semidet.
%!  sum(+Variables, +Relation, ?Expression) is semidet.
%!  scalar_product(+Coefficients, +Variables, +Relation, ?Expression) is semidet.
%!  element(?Index, +List, ?Value) is semidet.
%   No two are equal; their sum, plain or weighted, stands in a relation such as #=; one is Value.
all_different(Xs) :- Xs ins inf..sup, differing(Xs, []).

differing([], _).
differing([X|After], Before) :- post(absent(X, Before, After), [X]), differing(After, [X|Before]).

all_distinct(Xs) :- all_different(Xs), post(distinct(Xs)).

sum(Xs, Relation, Total) :- must_be(list, Xs), same_length(Xs, Ones), maplist(=(1), Ones), scalar_product(Ones, Xs, Relation, Total).

scalar_product(Ks, Xs, Relation, Total) :-
    must_be(oneof([#=, #\=, #<, #>, #=<, #>=]), Relation),
    foldl(weighted, Ks, Xs, 0, Sum),
    call(Relation, Sum, Total).

weighted(K, X, Sum, Sum + K * X).

element(Index, Xs, Value) :- length(Xs, Length), Index in 1..Length, post(element(Index, Xs, Value)).

%!  #<==>(?P, ?Q) is semidet.
%!  #==>(?P, ?Q) is semidet.
%!  #<==(?P, ?Q) is semidet.
%!  #\/(?P, ?Q) is semidet.
%!  #/\(?P, ?Q) is semidet.
%!  #\(?P) is semidet.
%   Join comparisons, in/2 and variables that are 0 or 1.
P #<==> Q :- truth(P, B), truth(Q, B).
P #==> Q :- truth(P #==> Q, 1).
P #<== Q :- truth(Q #==> P, 1).
P #\/ Q :- truth(P #\/ Q, 1).
P #/\ Q :- truth(P, 1), truth(Q, 1).
P #\ Q :- truth(P #\ Q, 1).
#\ P :- truth(P, 0).

truth(P, B) :- ( var(P) ; integer(P) ), !, P in 0..1, B = P.
truth(#\ P, B) :- !, truth(P, A), B #= 1 - A.
truth(P #/\ Q, B) :- !, truth(P, X), truth(Q, Y), truth(X + Y #= 2, B).
truth(P #\/ Q, B) :- !, truth(P, X), truth(Q, Y), truth(X + Y #>= 1, B).
truth(P #\ Q, B) :- !, truth(P, X), truth(Q, Y), truth(X + Y #= 1, B).
truth(P #==> Q, B) :- !, truth(P, X), truth(Q, Y), truth(X #=< Y, B).
truth(P #<== Q, B) :- !, truth(Q #==> P, B).
truth(P #<==> Q, B) :- !, truth(P, X), truth(Q, Y), truth(X #= Y, B).
truth(X in Written, B) :- !, domain(Written, Domain), B in 0..1, post(within(X, Domain, B)).
truth(Comparison, B) :-
    (   comparison(Comparison, Relation, Difference) -> true ; domain_error(clpfd_reifiable_expression, Comparison) ),
    (   partial(Difference) -> throw(error(unsupported("reifying a division by a variable or by 0"), _)) ; true ),
    linear(Difference, Terms, Constant),
    B in 0..1,
    post(reified(Relation, Terms, Constant, B)).

comparison(X #= Y, =:=, X - Y).
comparison(X #\= Y, =\=, X - Y).
comparison(X #=< Y, =<, X - Y).
comparison(X #>= Y, =<, Y - X).
comparison(X #< Y, =<, X - Y + 1).
comparison(X #> Y, =<, Y - X + 1).

partial(Expression) :-
    sub_term(Part, Expression), compound(Part), Part =.. [Name, _, Divisor], memberchk(Name, [//, div, mod, rem]),
    bounds(Divisor, Low, High), at_most(Low, 0), at_most(0, High).

                /* Searching */

%!  label(+Variables) is nondet.
%!  labeling(+Options, +Variables) is nondet.
%!  indomain(?Variable) is nondet.
%   Tries each value of each variable. The options are leftmost, ff, ffc, min or max; up or down; and
%   min(Expression) or max(Expression), which give the best solutions first.
label(Xs) :- labeling([], Xs).
indomain(X) :- label([X]).

labeling(Options, Xs) :-
    must_be(list(nonvar), Options),
    must_be(list, Xs),
    maplist(finite, Xs),
    foldl(strategy, Options, s(leftmost, up, Aims), s(Selection, Direction, [])),
    optimised(Aims, search(Xs, Selection, Direction)).

finite(X) :- current(X, Domain), size(Domain, Size), ( Size == sup -> instantiation_error(X) ; true ).

strategy(Option, s(_, D, As), s(Option, D, As)) :- memberchk(Option, [leftmost, ff, ffc, min, max]), !.
strategy(Option, s(S, _, As), s(S, Option, As)) :- memberchk(Option, [up, down]), !.
strategy(Option, State, State) :- memberchk(Option, [step, enum, bisect]), !.
strategy(min(E), s(S, D, [E|As]), s(S, D, As)) :- !.
strategy(max(E), s(S, D, [-E|As]), s(S, D, As)) :- !.
strategy(Option, _, _) :- domain_error(labeling_option, Option).

optimised([], Search) :- call(Search).
optimised([Aim|Aims], Search) :-
    Cost #= Aim,
    least(Search, Cost, none, Least),
    (   Cost = Least, optimised(Aims, Search) ; Cost #> Least, optimised([Cost|Aims], Search) ).

least(Search, Cost, Known, Least) :-
    (   findall(Cost, once(( ( Known == none -> true ; Cost #< Known ), call(Search), must_be(integer, Cost) )), [Less])
    ->  least(Search, Cost, Less, Least)
    ;   Known \== none, Least = Known
    ).

search(Xs, Selection, Direction) :-
    include(var, Xs, Open),
    (   Open == [] -> true
    ;   selected(Selection, Open, X),
        bounds(X, Low, High),
        (   Direction == up -> Value = Low ; Value = High ),
        (   X = Value ; remove(X, Value), propagate ),
        search(Open, Selection, Direction)
    ).

selected(leftmost, [X|_], X) :- !.
selected(Selection, Xs, X) :- map_list_to_pairs(urgency(Selection), Xs, Pairs), keysort(Pairs, [_-X|_]).

urgency(ff, X, Size) :- fd_size(X, Size).
urgency(ffc, X, Size-Fewer) :- fd_size(X, Size), attribute(X, fd(_, Ps, _)), length(Ps, Count), Fewer is -Count.
urgency(min, X, Low) :- fd_inf(X, Low).
urgency(max, X, Less) :- fd_sup(X, High), Less is -High.

%!  fd_dom(+Variable, -Domain) is det.
%!  fd_inf(+Variable, -Low) is det.
%!  fd_sup(+Variable, -High) is det.
%!  fd_size(+Variable, -Size) is det.
%!  fd_var(@Term) is semidet.
%   What is left of a variable's domain.
fd_var(X) :- get_attr(X, '$clpfd', _).
fd_dom(X, Written) :- current(X, [Low-High|Rest]), ( Rest == [] -> Written = Low..High ; written([Low-High|Rest], Written) ).
fd_inf(X, Low) :- current(X, [Low-_|_]).
fd_sup(X, High) :- current(X, Domain), last(Domain, _-High).
fd_size(X, Size) :- current(X, Domain), size(Domain, Size).

%!  transpose(+Rows, -Columns) is semidet.
%   Turns a list of equally long lists about its diagonal.
transpose([], []).
transpose([Row|Rows], Columns) :- foldl(column, Row, Columns, [Row|Rows], Left), maplist(==([]), Left).

column(_, Column, Rows, Rests) :- maplist(split, Rows, Column, Rests).

split([X|Xs], X, Xs).

:- include(library(clpfd/propagation)).
:- include(library(clpfd/domains)).

                /* Showing what is left */

attribute_goals(X) --> { attribute(X, fd(Domain, Ps, _)) }, ( { Domain == [inf-sup], Ps \== [] } -> [] ; { written(Domain, Written) }, [X in Written] ), pending(Ps).

written([First|Rest], Written) :- interval(First, Start), foldl(or_interval, Rest, Start, Written).

or_interval(Interval, Before, Before \/ Written) :- interval(Interval, Written).

interval(Low-High, Written) :- ( Low == High -> Written = Low ; Written = Low..High ).

pending([]) --> [].
pending([P|Ps]) --> pending(Ps), ( { P = p(Constraint, idle), done(P), stated(Constraint, Goal) } -> [Goal] ; [] ).

stated(linear(Relation, Terms, Constant), Goal) :-
    open(Terms, Constant, Open, C),
    partition([_-K]>>(K > 0), Open, Plus, Minus),
    maplist(negated, Minus, Moved),
    Left is max(C, 0), Right is max(-C, 0),
    side(Plus, Left, X), side(Moved, Right, Y),
    once(comparison(Goal, Relation, X - Y)).
stated(reified(Relation, Terms, Constant, B), Goal #<==> B) :- stated(linear(Relation, Terms, Constant), Goal).
stated(within(X, Domain, B), X in Written #<==> B) :- written(Domain, Written).
stated(function(Call, Result), Call #= Result).
stated(element(Index, Xs, Value), element(Index, Xs, Value)).
stated(absent(X, Before, After), all_different(Xs)) :- maplist(integer, Before), reverse(Before, Front), append(Front, [X|After], Xs).

side([], C, C).
side([Term|Terms], C, Side) :- product(Term, First), foldl(plus_product, Terms, First, Sum), ( C =:= 0 -> Side = Sum ; Side = Sum + C ).

plus_product(Term, Sum, Sum + Product) :- product(Term, Product).

product(X-K, Product) :- ( K =:= 1 -> Product = X ; Product = K * X ).
