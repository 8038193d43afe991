/*  The manual of Prolog's built-in predicates, for help/1 and apropos/1. This file holds no clauses.  */

                /* Control */

%!  true is det.
%!  fail is failure.
%!  false is failure.
%!  !() is det.
%!  ,(:First, :Second) is nondet.
%!  ;(:Either, :Or) is nondet.
%!  ->(:If, :Then) is semidet.
%!  *->(:If, :Then) is nondet.
%!  \+(:Goal) is semidet.
%!  not(:Goal) is semidet.
%!  once(:Goal) is semidet.
%!  call(:Goal, ...) is nondet.
%!  :(+Module, :Goal) is nondet.
%   The control constructs. Module:Goal calls Goal in a module, whose private predicates it sees.

%!  catch(:Goal, ?Catcher, :Recovery) is nondet.
%!  throw(+Ball).
%!  message_to_string(+Ball, -Text) is det.
%   Catch an exception, raise one, or put one in plain words.

%!  forall(:Condition, :Goal) is semidet.
%   True if Goal holds for every answer to Condition.

%!  findall(+Template, :Goal, -List) is det.
%   Gathers Template for each answer to Goal.

%!  setup_call_catcher_cleanup(:Setup, :Goal, ?Catcher, :Cleanup) is nondet.
%   As setup_call_cleanup/3, but only if Catcher unifies with exit, fail, ! or exception(Ball).

%!  repeat is multi.
%   Succeeds again on each backtracking.

%!  prolog_current_choice(-Choice) is det.
%!  prolog_cut_to(+Choice) is det.
%   Name the newest choice point, and cut back to it later.

%!  halt(+Status) is det.
%   Leaves with an exit status.

                /* Terms and numbers */

%!  =(?X, ?Y) is semidet.
%!  \=(@X, @Y) is semidet.
%!  unify_with_occurs_check(?X, ?Y) is semidet.
%!  unifiable(@X, @Y, -Bindings) is semidet.
%!  =@=(@X, @Y) is semidet.
%   Unify two terms, or test whether they cannot unify, how they would, or if they are variants.

%!  compare(?Order, @X, @Y) is det.
%!  ==(@X, @Y) is semidet.
%!  \==(@X, @Y) is semidet.
%!  @<(@X, @Y) is semidet.
%!  @=<(@X, @Y) is semidet.
%!  @>(@X, @Y) is semidet.
%!  @>=(@X, @Y) is semidet.
%   Compare in the standard order of terms: variables, numbers, atoms, strings, compounds.

%!  var(@X) is semidet.
%!  nonvar(@X) is semidet.
%!  atom(@X) is semidet.
%!  number(@X) is semidet.
%!  integer(@X) is semidet.
%!  float(@X) is semidet.
%!  string(@X) is semidet.
%!  atomic(@X) is semidet.
%!  compound(@X) is semidet.
%!  callable(@X) is semidet.
%!  is_list(@X) is semidet.
%!  ground(@X) is semidet.
%   Test the type of a term.

%!  functor(?Term, ?Name, ?Arity) is semidet.
%!  arg(?Index, +Term, ?Argument) is nondet.
%!  =..(?Term, ?List) is semidet.
%!  copy_term(+Term, -Copy) is det.
%!  term_variables(+Term, -Variables) is det.
%!  compound_name_arguments(?Term, ?Name, ?Arguments) is det.
%!  dcg_translate_rule(+Rule, -Clause) is det.
%!  dcg_translate_body(+Body, ?From, ?To, -Goal) is det.
%   Take terms apart and build them.

%!  is(?Number, +Expression) is semidet.
%!  =:=(+X, +Y) is semidet.
%!  =\=(+X, +Y) is semidet.
%!  <(+X, +Y) is semidet.
%!  =<(+X, +Y) is semidet.
%!  >(+X, +Y) is semidet.
%!  >=(+X, +Y) is semidet.
%   Evaluate and compare arithmetic: + - * / // mod rem div ** ^ min max abs sign gcd succ msb,
%   << >> /\ \/ xor \, float integer truncate round floor ceiling, sqrt exp log, trigonometry, pi and e.

%!  between(+Low, +High, ?N) is nondet.
%   True if N is an integer from Low to High, which may be inf.

%!  succ(?N, ?Next) is semidet.
%   True if Next is N + 1, and N is not negative.

%!  get_time(-Seconds) is det.
%!  sleep(+Seconds) is det.
%   Give the seconds since 1970, or wait.

%!  copy_term_nat(+Term, -Copy) is det.
%!  duplicate_term(+Term, -Copy) is det.
%!  same_term(@X, @Y) is semidet.
%!  cyclic_term(@Term) is semidet.
%!  variant_hash(@Term, -Hash) is det.
%   Copy without attributes, or sharing nothing. Test for one and the same term, or for a cycle. Hash.

%!  setarg(+Index, +Term, +Value) is semidet.
%!  nb_setarg(+Index, +Term, +Value) is semidet.
%   Replace an argument in place: until backtracking, or for good and with a copy.

%!  put_attr(+Variable, +Module, +Value) is det.
%!  get_attr(+Variable, +Module, -Value) is semidet.
%!  del_attr(+Variable, +Module) is det.
%!  get_attrs(+Variable, -Attributes) is semidet.
%!  attvar(@Term) is semidet.
%   Attributes of a variable. Once it is bound to Other, Module:attr_unify_hook(Value, Other) is called.

%!  length(?List, ?Length) is nondet.
%   True if List has Length items.

%!  sort(+List, -Sorted) is det.
%!  msort(+List, -Sorted) is det.
%!  keysort(+Pairs, -Sorted) is det.
%!  sort(+Argument, +Order, +List, -Sorted) is det.
%   Sort a list: without repeats, with them, by key, or by an argument (0 for all) and @<, @=<, @> or @>=.

                /* Text */

%!  atom_length(+Atom, -Length) is det.
%!  string_length(+Text, -Length) is det.
%!  atom_chars(?Atom, ?Chars) is det.
%!  atom_codes(?Atom, ?Codes) is det.
%!  atom_string(?Atom, ?String) is det.
%!  char_code(?Char, ?Code) is det.
%!  name(?Atomic, ?Codes) is det.
%!  number_chars(?Number, ?Chars) is det.
%!  number_codes(?Number, ?Codes) is det.
%!  string_chars(?String, ?Chars) is det.
%!  string_codes(?String, ?Codes) is det.
%!  string_to_atom(?String, ?Atom) is det.
%!  text_to_string(+Text, -String) is det.
%!  upcase_atom(+Text, -Upper) is det.
%!  downcase_atom(+Text, -Lower) is det.
%   Measure text, and convert it between atoms, strings, numbers and lists.

%!  atom_concat(?Front, ?Back, ?Whole) is nondet.
%!  string_concat(?Front, ?Back, ?Whole) is nondet.
%   True if Whole is Front followed by Back.

%!  sub_atom(+Whole, ?Before, ?Length, ?After, ?Part) is nondet.
%!  sub_string(+Whole, ?Before, ?Length, ?After, ?Part) is nondet.
%   True if Part lies in Whole, with so many characters before it, in it and after it.

%!  atomic_list_concat(?Parts, +Separator, ?Atom) is det.
%!  split_string(+Text, +Separators, +Padding, -Strings) is det.
%   Join or split text.

%!  atom_number(?Atom, ?Number) is semidet.
%!  string_code(+Index, +Text, -Code) is semidet.
%   True if Atom spells Number; if Code is at Index in Text, counting from 1.

                /* Streams */

%!  write(+Term) is det.
%!  writeln(+Term) is det.
%!  writeq(+Term) is det.
%!  write_canonical(+Term) is det.
%!  portray_clause(+Clause) is det.
%!  nl is det.
%   Print a term: plainly, with a new line, with quotes, without operators, or as a clause. Each may
%   take a stream first.

%!  write_term(+Term, +Options) is det.
%   Prints a term. The options are quoted, ignore_ops, numbervars, max_depth, variable_names, spacing,
%   priority, fullstop and nl.

%!  format(+Template, +Arguments) is det.
%!  format(+Sink, +Template, +Arguments) is det.
%   Prints by ~w ~q ~p ~a ~d ~D ~f ~e ~g ~s ~c ~r ~n ~t ~| ~+ and the like, to the current output, a
%   stream, atom(A), string(S), codes(Cs) or chars(Cs).

%!  current_input(-Stream) is det.
%!  current_output(-Stream) is det.
%!  set_input(+Stream) is det.
%!  set_output(+Stream) is det.
%!  stream_property(?Stream, ?Property) is nondet.
%!  line_count(+Input, -Line) is det.
%!  line_position(+Output, -Column) is det.
%   Give or change the current streams, and describe the open ones.

%!  open_string(+Text, -Stream) is det.
%!  read_string(+Stream, ?Length, -String) is det.
%   Open a text as a stream. Read some characters, or all that are left.

%!  exists_file(+File) is semidet.
%!  exists_directory(+Folder) is semidet.
%!  delete_file(+File) is det.
%   Test for a file or folder, or delete a file.

                /* Clauses and declarations */

%!  assertz(+Clause) is det.
%!  asserta(+Clause) is det.
%!  retract(+Clause) is nondet.
%!  retractall(+Head) is det.
%!  clause(+Head, ?Body) is nondet.
%!  current_predicate(?Predicate) is nondet.
%   Add a clause last or first, remove clauses, or look at them.

%!  dynamic(+Predicates) is det.
%   Makes each Name/Arity known, so that it fails if it has no clauses.

%!  table(+Predicates) is det.
%!  abolish_all_tables is det.
%   Makes each Name/Arity give each answer once, and end on cycles and left recursion. A head such as
%   cost(_, min) keeps one answer for each value of the other arguments, by min, max, first, last, sum,
%   lattice(Join/3) or po(Better/2). abolish_all_tables forgets the answers so far.

%!  assert(+Clause) is det.
%!  abolish(+Predicate) is det.
%   The same as assertz/1; removes Name/Arity altogether.

%!  module(+Name, +Exports) is det.
%!  meta_predicate(+Heads) is det.
%!  discontiguous(+Predicates) is det.
%   Directives. A module's other predicates are private to its file. An argument that is marked 0 to 9,
%   :, ^ or // belongs to the caller's module. Clauses may always be apart.

%!  set_prolog_flag(+Flag, +Value) is det.
%!  current_prolog_flag(?Flag, ?Value) is nondet.
%!  create_prolog_flag(+Flag, +Value, +Options) is det.
%   Set or read a flag, such as double_quotes or unknown.

%!  op(+Priority, +Type, +Names) is det.
%!  current_op(?Priority, ?Type, ?Name) is nondet.
%   Declare operators, or look at them.

%!  nb_setval(+Name, +Value) is det.
%!  nb_getval(+Name, -Value) is det.
%!  nb_current(?Name, ?Value) is nondet.
%!  nb_delete(+Name) is det.
%!  b_setval(+Name, +Value) is det.
%!  b_getval(+Name, -Value) is det.
%   Set, read or remove a global variable. b_setval/2 lasts until backtracking.
