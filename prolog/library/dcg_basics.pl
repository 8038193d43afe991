/*  library(dcg/basics): grammar rules for the common parts of a list of codes.  */

:- module('$dcg_basics',
          [ string//1, string_without//2, remainder//1, eos//0, eol//0, blank//0, blanks//0, blanks_to_nl//0,
            nonblank//1, nonblanks//1, white//0, whites//0, alpha_to_lower//1, csym//1, digit//1, digits//1,
            xdigit//1, xdigits//1, xinteger//1, integer//1, float//1, number//1, atom//1
          ]).

%!  string(-Codes)// is nondet.
%!  string_without(+Ends, -Codes)// is det.
%!  remainder(-Codes)// is det.
%!  eos// is semidet.
%!  eol// is semidet.
%   As few codes as will do; all up to one of Ends; all that are left; the end of the input; of a line.
string([]) --> [].
string([C|Cs]) --> [C], string(Cs).

string_without(Ends, Codes) --> { string(Ends) -> string_codes(Ends, List) ; List = Ends }, without(List, Codes).

without(Ends, [C|Cs]) --> [C], { \+ memberchk(C, Ends) }, !, without(Ends, Cs).
without(_, []) --> [].

remainder(Rest, Rest, []).

eos([], []).

eol --> ( "\n" ; "\r\n" ; eos ), !.

%!  blanks// is det.
%!  whites// is det.
%!  blanks_to_nl// is semidet.
%!  nonblanks(-Codes)// is det.
%!  blank// is semidet.
%!  white// is semidet.
%!  nonblank(-Code)// is semidet.
%!  csym(-Code)// is semidet.
%!  alpha_to_lower(-Lower)// is semidet.
%   Any white space; that within a line; that to the end of a line; what is not. 
blank --> typed(_, space).
blanks --> ( blank -> blanks ; [] ).
white --> typed(_, white).
whites --> ( white -> whites ; [] ).
blanks_to_nl --> ( "\n" -> [] ; blank -> blanks_to_nl ; eos ).
nonblank(C) --> typed(C, graph).
nonblanks(Codes) --> run(graph, Codes).
csym(C) --> typed(C, csym).
alpha_to_lower(Lower) --> typed(C, alpha), { '$lower'(C, Lower) }.

typed(C, Type) --> [C], { nonvar(C), code_type(C, Type) }.

run(Type, [C|Cs]) --> typed(C, Type), !, run(Type, Cs).
run(_, []) --> [].

%!  digits(-Codes)// is det.
%!  integer(?Integer)// is semidet.
%!  number(?Number)// is semidet.
%!  float(?Float)// is semidet.
%!  xinteger(?Integer)// is semidet.
%!  atom(+Atom)// is det.
%!  digit(-Code)// is semidet.
%!  xdigit(-Weight)// is semidet.
%!  xdigits(-Weights)// is semidet.
%   Reads a number, or writes one that is given. xinteger is hexadecimal, and atom only writes.
digit(C) --> typed(C, digit).
digits(Codes) --> run(digit, Codes).
xdigit(Weight) --> typed(_, xdigit(Weight)).

xdigits([Weight|Weights]) --> xdigit(Weight), !, xdigits(Weights).
xdigits([]) --> [].

xinteger(N) --> { integer(N) }, !, written("~16r", N).
xinteger(N) --> xdigit(First), xdigits(Rest), { foldl(hexadecimal, Rest, First, N) }.

hexadecimal(Weight, Before, N) :- N is 16 * Before + Weight.

integer(N) --> { integer(N) }, !, written("~w", N).
integer(N) --> signed(Codes), { number_codes(N, Codes) }.

number(N) --> { nonvar(N) }, !, written("~w", N).
number(N) -->
    signed(Whole),
    (   ".", digit(D) -> digits(Ds), { Fraction = [0'., D|Ds] } ; { Fraction = [] } ),
    (   ( "e" ; "E" ), signed(Power) -> { Exponent = [0'e|Power] } ; { Exponent = [] } ),
    { append([Whole, Fraction, Exponent], Codes), number_codes(N, Codes) }.

float(X) --> { float(X) }, !, written("~w", X).
float(X) --> number(X), { float(X) }.

atom(Atom) --> { nonvar(Atom) }, written("~w", Atom).

signed(Codes) --> ( "-" -> { Codes = [0'-, D|Ds] } ; ( "+" -> [] ; [] ), { Codes = [D|Ds] } ), digit(D), digits(Ds).

written(Format, Term, List, Rest) :- format(codes(Codes), Format, [Term]), append(Codes, Rest, List).
