% Most of the syntax of Prolog.
:- module(syntax, [op(700, xfx, ===>)]).
:- dynamic seen/1, told//2.
/* Numbers and texts. */
number(0'a, 0xFF, 2'101, 1_000, -1.5e3, - 1).
user:text('it''s', "café\n", `ab`, 'a\x41\b', '\c
    c', "two
lines", €).
a ===> ([b, c|_] ; {d, e} ; \+ f(- a, 1 - -1, (x :- y))).
greeting --> [hello], !, { seen(x) }, "you".
rule(X, Y) :- ( X > 0 -> Y is X ** 2 mod 3 ; Y = - ).
end_of_file.
Notes may follow.
