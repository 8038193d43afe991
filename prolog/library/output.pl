/*  Streams: the forms that use the current input and output, and reading whole lines and files.  */

:- module('$output',
          [ open/3, close/2, see/1, seen/0, seeing/1, tell/1, append/1, told/0, telling/1, flush_output/0, ttyflush/0,
            read/1, read/2, read_term/2, get_char/1, peek_char/1, put_char/1, get_code/1, peek_code/1, put_code/1,
            get_byte/1, peek_byte/1, put_byte/1, at_end_of_stream/0, tab/1, tab/2, print/1, print/2,
            with_output_to/2, print_message/2, read_string/5,
            read_line_to_codes/2, read_stream_to_codes/2, read_file_to_string/3,
            read_file_to_codes/3, read_file_to_terms/3, phrase_from_file/2, phrase_from_file/3, phrase_from_stream/2
          ]).
:- meta_predicate with_output_to(?, 0), phrase_from_file(//, +), phrase_from_file(//, +, +), phrase_from_stream(//, +).

%!  open(+File, +Mode, -Stream) is det.
%!  close(+Stream) is det.
%   Opens a file to read, write or append. open/4 takes alias, type, encoding and eof_action.
%   Only the workbench may write files: a task's background or a study's theory may not.
open(File, Mode, Stream) :- open(File, Mode, Stream, []).

close(Stream, Options) :- must_be(list(nonvar), Options), close(Stream).

%!  see(+File) is det.
%!  seen is det.
%!  tell(+File) is det.
%!  told is det.
%!  seeing(-Stream) is det.
%!  telling(-Stream) is det.
%   Makes a file the current input or output, and closes it again.
see(File) :- ( File == user -> set_input(user_input) ; opened(File, read, Stream), set_input(Stream) ).
seen :- close(current_input).
seeing(Stream) :- current_input(Stream).
tell(File) :- ( File == user -> set_output(user_output) ; opened(File, write, Stream), set_output(Stream) ).
append(File) :- opened(File, append, Stream), set_output(Stream).
told :- close(current_output).
telling(Stream) :- current_output(Stream).

opened(Name, Mode, Stream) :-
    (   nonvar(Name), ( Name = '$stream'(_), Stream = Name ; stream_property(Stream, alias(Name)) ) -> true
    ;   open(Name, Mode, Stream)
    ).

%!  read(-Term) is det.
%!  read_term(+Stream, -Term, +Options) is det.
%   Reads a term up to its full stop, or gives end_of_file. The options are variable_names,
%   variables and singletons.
read(Term) :- read_term(current_input, Term, []).
read(Stream, Term) :- read_term(Stream, Term, []).
read_term(Term, Options) :- read_term(current_input, Term, Options).

%!  get_char(-Char) is det.
%!  peek_char(-Char) is det.
%!  put_char(+Char) is det.
%!  get_code(-Code) is det.
%!  peek_code(-Code) is det.
%!  put_code(+Code) is det.
%!  get_byte(-Byte) is det.
%!  peek_byte(-Byte) is det.
%!  put_byte(+Byte) is det.
%   Takes, looks at or writes one character, code or byte. Each may take a stream first.
get_char(Char) :- get_char(current_input, Char).
peek_char(Char) :- peek_char(current_input, Char).
put_char(Char) :- put_char(current_output, Char).
get_code(Code) :- get_code(current_input, Code).
peek_code(Code) :- peek_code(current_input, Code).
put_code(Code) :- put_code(current_output, Code).
get_byte(Byte) :- get_byte(current_input, Byte).
peek_byte(Byte) :- peek_byte(current_input, Byte).
put_byte(Byte) :- put_byte(current_output, Byte).

%!  at_end_of_stream is semidet.
%!  flush_output is det.
%!  ttyflush is det.
%   True if nothing is left to read; sends on what has been written.
at_end_of_stream :- at_end_of_stream(current_input).
flush_output :- flush_output(current_output).
ttyflush :- flush_output(user_output).

%!  tab(+Count) is det.
%   Writes some spaces.
tab(Count) :- tab(current_output, Count).
tab(Stream, Count) :- N is max(0, Count), format(Stream, "~*c", [N, 32]).

%!  print(+Term) is det.
%   Writes Term as writeq/1 does, but leaves to your portray/1 each part for which that succeeds.
print(Term) :- print(current_output, Term).
print(Stream, Term) :- write_term(Stream, Term, [portray(true), quoted(true)]).

% Gives write_term/2 a term with the text of portray/1 in place of each part that it takes.
with_portrayals(Term, Shown) :- '$defined'(portray(_)), acyclic_term(Term), portrayed(Term, Shown).

portrayed(Term, Shown) :-
    (   var(Term) -> Shown = Term
    ;   with_output_to(string(Text), \+ \+ user:portray(Term)) -> Shown = '$portrayed'(Text)
    ;   Term = [_|_] -> portrayed_items(Term, Shown)
    ;   compound(Term), Term \= '$VAR'(_) -> mapargs(portrayed, Term, Shown)
    ;   Shown = Term
    ).

portrayed_items(List, Shown) :-
    (   List == [] -> Shown = []
    ;   nonvar(List), List = [Item|Items] -> Shown = [First|Rest], portrayed(Item, First), portrayed_items(Items, Rest)
    ;   portrayed(List, Shown)
    ).

%!  with_output_to(+Sink, :Goal) is semidet.
%   Calls Goal once, and gives what it prints to atom(A), string(S), codes(Cs) or chars(Cs).
with_output_to(Sink, Goal) :-
    current_output(Original),
    setup_call_cleanup(( '$open_memory'(Memory), set_output(Memory) ),
                       ( once(Goal), '$written'(Memory, Text) ),
                       ( close(Memory), set_output(Original) )),
    format(Sink, "~w", [Text]).

%!  print_message(+Kind, +Message) is det.
%   Prints an error term, or format(Template, Arguments), on standard error, unless Kind is silent.
print_message(silent, _) :- !.
print_message(Kind, Message) :-
    (   Message = format(Template, Arguments) -> format(string(Text), Template, Arguments)
    ;   message_to_string(Message, Text)
    ),
    format(user_error, "~w: ~w~n", [Kind, Text]).

%!  read_line_to_string(+Stream, -Line) is det.
%!  read_line_to_codes(+Stream, -Line) is det.
%!  read_stream_to_codes(+Stream, -Codes) is det.
%   Reads a line without its end, or gives end_of_file or -1; or reads all that is left.
read_line_to_codes(Stream, Codes) :-
    read_line_to_string(Stream, Line),
    (   Line == end_of_file -> Codes = -1 ; string_codes(Line, Codes) ).

read_stream_to_codes(Stream, Codes) :- read_string(Stream, _, Text), string_codes(Text, Codes).

%!  read_string(+Stream, +Separators, +Padding, -Separator, -String) is det.
%   Reads up to one of Separators, whose code it gives, or -1 at the end, and strips the padding.
read_string(Stream, Separators, Padding, Separator, String) :-
    string_codes(Separators, Ends),
    up_to(Stream, [-1|Ends], Separator, Codes),
    split_string(Codes, "", Padding, [String]).

up_to(Stream, Ends, End, Codes) :-
    get_code(Stream, Code),
    (   memberchk(Code, Ends) -> End = Code, Codes = [] ; Codes = [Code|More], up_to(Stream, Ends, End, More) ).

%!  read_file_to_string(+File, -String, +Options) is det.
%!  read_file_to_codes(+File, -Codes, +Options) is det.
%!  read_file_to_terms(+File, -Terms, +Options) is det.
%   Reads a whole file.
read_file_to_string(File, String, Options) :-
    setup_call_cleanup(open(File, read, In, Options), read_string(In, _, String), close(In)).

read_file_to_codes(File, Codes, Options) :- read_file_to_string(File, String, Options), string_codes(String, Codes).

read_file_to_terms(File, Terms, Options) :-
    setup_call_cleanup(open(File, read, In, Options), terms(In, Terms), close(In)).

terms(In, Terms) :- read(In, Term), ( Term == end_of_file -> Terms = [] ; Terms = [Term|More], terms(In, More) ).

%!  phrase_from_file(:Body, +File) is nondet.
%!  phrase_from_stream(:Body, +Stream) is nondet.
%   True if a grammar body describes the codes of a whole file, or of the rest of a stream.
phrase_from_file(Body, File) :- phrase_from_file(Body, File, []).
phrase_from_file(Body, File, Options) :- read_file_to_codes(File, Codes, Options), phrase(Body, Codes).
phrase_from_stream(Body, Stream) :- read_stream_to_codes(Stream, Codes), phrase(Body, Codes).
