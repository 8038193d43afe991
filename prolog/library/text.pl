/*  Text, after SWI-Prolog's built-in predicates.

    A program's own definition of any of these takes its place, and does not disturb the others.
*/

%!  atom_number(?Atom, ?Number) is semidet.
%!  number_string(?Number, ?String) is semidet.
%   True if the text spells Number.
atom_number(Atom, N) :- ( var(Atom) -> must_be(number, N), atomic_list_concat([N], Atom) ; '$number'(Atom, N) ).
number_string(N, String) :-
    (   var(String) -> must_be(number, N), atom_string(N, String)
    ;   split_string(String, "", " \t\n", [Bare]), '$number'(Bare, N)
    ).

%!  atomic_list_concat(+Parts, -Atom) is det.
%   True if Atom is the text of Parts, one after another.
atomic_list_concat(Parts, Atom) :- atomic_list_concat(Parts, '', Atom).

%!  normalize_space(+Sink, +Text) is det.
%   Gives Text, trimmed and with single spaces, to atom(A), string(S), codes(Cs) or chars(Cs).
normalize_space(Sink, Text) :-
    split_string(Text, " \t\r\n", "", Parts),
    exclude(==(""), Parts, Words),
    atomic_list_concat(Words, ' ', Joined),
    format(Sink, "~w", [Joined]).

%!  term_to_atom(?Term, ?Atom) is det.
%!  term_string(?Term, ?String) is det.
%   True if the text is Term, written so that it reads back.
term_to_atom(Term, Atom) :- ( var(Atom) -> '$term_text'(Term, Text), atom_string(Atom, Text) ; '$text_term'(Atom, Term) ).
term_string(Term, String) :- ( var(String) -> '$term_text'(Term, String) ; '$text_term'(String, Term) ).

%!  string_upper(+Text, -Upper) is det.
%!  string_lower(+Text, -Lower) is det.
%   True of the string that is Text in capitals, or in small letters.
string_upper(Text, Upper) :- upcase_atom(Text, Atom), atom_string(Atom, Upper).
string_lower(Text, Lower) :- downcase_atom(Text, Atom), atom_string(Atom, Lower).

%!  string_code(+Index, +Text, -Code) is semidet.
%   True if Code is at Index in Text, counting from 1.
string_code(Index, Text, Code) :- string_codes(Text, Codes), nth1(Index, Codes, Code).

%!  char_type(+Char, +Type) is semidet.
%!  code_type(+Code, +Type) is semidet.
%   True if a character is alpha, alnum, csym, csymf, digit, digit(Weight), space, white, punct,
%   graph, ascii, end_of_line, upper, upper(Lower), lower or lower(Upper).
char_type(Char, Type) :- '$character'(Char, Code), '$char_type'(Type, Code, char_code).
code_type(Char, Type) :- '$character'(Char, Code), '$char_type'(Type, Code, =).

'$character'(Char, Code) :- ( integer(Char) -> Code = Char ; atom_codes(Char, [Code]) ).

'$char_type'(digit(Weight), Code, _) :- !, between(0'0, 0'9, Code), Weight is Code - 0'0.
'$char_type'(upper(Lower), Code, As) :- !, '$char_class'(Code, upper), '$recased'(downcase_atom, Code, As, Lower).
'$char_type'(lower(Upper), Code, As) :- !, '$char_class'(Code, lower), '$recased'(upcase_atom, Code, As, Upper).
'$char_type'(Class, Code, _) :- '$char_class'(Code, Class).

'$recased'(Recase, Code, As, Other) :- call(Recase, [Code], Atom), char_code(Atom, Recased), call(As, Other, Recased).
