:- use_module(library(lists)).
:- dynamic fact/1, counter/1, empty/1.
:- dynamic([queue/1, rule/1]).
:- discontiguous p/1.
:- op(700, xfx, ===>).
:- op(200, xf, [squared]).
:- table path/2, fib/2, even/1, odd/1, label/2, count/1.

p(1).
q(2).
p(2).
p(3).
one(1).
lost :- one(X), one(1), q(X).
two_cuts(X) :- !, p(X), !.
cut_in_or(X) :- ( p(X), X > 1, ! ; X = none ).
cut_in_or(last).
cut_in_then(X) :- p(X), ( X > 1 -> ! ; true ).
cut_in_condition(X) :- ( p(X), ! -> true ; X = no ).
cut_in_condition(last).
cut_in_call(X) :- p(X), call(!).
cut_in_variable(X) :- G = !, p(X), G.
cut_in_recovery(X) :- p(X), catch(throw(e), e, !).
cut_in_negation(X) :- p(X), \+ (!, fail).
len([], 0).
len([_|T], N) :- len(T, M), N is M + 1.
down(0) :- !.
down(N) :- M is N - 1, down(M).
factorial(0, 1) :- !.
factorial(N, F) :- M is N - 1, factorial(M, G), F is N * G.
age(ann, 11). age(bob, 8). age(cyd, 11). age(dan, 5).
likes(ann, tea, hot). likes(bob, tea, iced). likes(ann, jam, hot).
double(X, Y) :- Y is 2 * X.
add(X, Y, Z) :- Z is X + Y.
by_age(O, A, B) :- age(A, X), age(B, Y), compare(O, X, Y).
a ===> b.
edge(a, b). edge(b, c). edge(c, a). edge(c, d).
path(X, Z) :- path(X, Y), edge(Y, Z).
path(X, Y) :- edge(X, Y).
fib(0, 0) :- !.
fib(1, 1) :- !.
fib(N, F) :- A is N - 1, B is N - 2, fib(A, X), fib(B, Y), F is X + Y.
even(0).
even(N) :- odd(M), M < 9, succ(M, N).
odd(N) :- even(M), succ(M, N).
label(X, L) :- label(Y, _), edge(Y, X), atom_concat(X, '!', L).
label(a, start).
count(N) :- findall(A, age(_, A), As), length(As, N).
sumlist(_, mine).
greeting --> [hello], who.
who --> [world].
who --> [prolog].
digits([D|T]) --> digit(D), !, digits(T).
digits([]) --> [].
digit(D) --> [D], { code_type(D, digit) }.
ab --> "a", ( "b" | "c" ), \+ "d".
peek(X), [X] --> [X].
twice(G) --> call(G), call(G).
queens(N, Qs) :- numlist(1, N, Ns), permutation(Ns, Qs), safe(Qs).
safe([]).
safe([Q|Qs]) :- \+ ( nth1(D, Qs, R), abs(Q - R) =:= D ), safe(Qs).

:- table open_table/2.
open_table(X, f(X, _)).

portray(secret(_)) :- write('<hidden>').

price(tea, 2).
price(cake, 3).
anything(_, _).
