/*  Output, after SWI-Prolog's built-in predicates.

    A program's own definition of any of these takes its place, and does not disturb the others.
*/

%!  format(+Template) is det.
%!  format(+Template, +Arguments) is det.
%!  format(+Sink, +Template, +Arguments) is det.
%   Prints Template, filling in ~w ~q ~p ~k ~a ~s ~c ~d ~D ~f ~e ~g ~r ~R ~n ~N ~i ~~ and the column
%   stops ~t ~| ~+. Sink is user_output, user_error, atom(A), string(S), codes(Cs) or chars(Cs).
format(Template) :- format(Template, []).
format(Template, Arguments) :- format(current_output, Template, Arguments).
format(Sink, Template, Arguments) :-
    '$format'(Sink, Template, Arguments, Text),
    '$deliver'(Sink, Text).

'$deliver'(Stream, Text) :- \+ compound(Stream), !, '$print'(Stream, Text).
'$deliver'(atom(Atom), Text) :- !, atom_string(Made, Text), Atom = Made.
'$deliver'(string(String), Text) :- !, String = Text.
'$deliver'(codes(Codes), Text) :- !, string_codes(Text, Codes).
'$deliver'(chars(Chars), Text) :- !, string_chars(Text, Chars).
'$deliver'(Sink, _) :- domain_error(output_sink, Sink).

%!  with_output_to(+Sink, :Goal) is semidet.
%   Calls Goal once, and gives what it prints to atom(A), string(S), codes(Cs) or chars(Cs).
with_output_to(Sink, Goal) :- '$capture'(Goal, Text), '$deliver'(Sink, Text).

%!  writeln(+Term) is det.
%!  writeq(+Term) is det.
%!  print(+Term) is det.
%!  write_canonical(+Term) is det.
%!  write_term(+Term, +Options) is det.
%!  write(+Stream, +Term) is det.
%!  writeln(+Stream, +Term) is det.
%!  writeq(+Stream, +Term) is det.
%   Print a term: with a new line, with quotes, or also without operators. The options are
%   quoted(true) and ignore_ops(true).
writeln(Term) :- write(Term), nl.
writeq(Term) :- format("~q", [Term]).
print(Term) :- writeq(Term).
write_canonical(Term) :- format("~k", [Term]).
write(Stream, Term) :- format(Stream, "~w", [Term]).
writeln(Stream, Term) :- format(Stream, "~w~n", [Term]).
writeq(Stream, Term) :- format(Stream, "~q", [Term]).
write_term(Term, Options) :-
    (   memberchk(ignore_ops(true), Options) -> write_canonical(Term)
    ;   memberchk(quoted(true), Options) -> writeq(Term)
    ;   write(Term)
    ).

%!  nl(+Stream) is det.
%!  tab(+Count) is det.
%!  put_char(+Char) is det.
%!  flush_output is det.
%   Print a new line, some spaces, or a character. Output is always flushed.
nl(Stream) :- format(Stream, "~n", []).
tab(Count) :- N is max(0, Count), format("~*c", [N, 32]).
put_char(Char) :- char_code(Char, _), write(Char).
flush_output.

%!  print_message(+Kind, +Message) is det.
%   Prints an error term, or format(Template, Arguments), on standard error.
print_message(silent, _) :- !.
print_message(Kind, Message) :-
    (   Message = format(Template, Arguments) -> format(string(Text), Template, Arguments)
    ;   message_to_string(Message, Text)
    ),
    format(user_error, "~w: ~w~n", [Kind, Text]).

%!  portray_clause(+Clause) is det.
%   Prints a clause as it would stand in a file.
portray_clause(Clause) :- '$clause_text'(Clause, Text), writeln(Text).
