/*  Clauses and directives, after SWI-Prolog's built-in predicates.

    A program's own definition of any of these takes its place, and does not disturb the others.
*/

%!  assert(+Clause) is det.
%   As assertz/1.
assert(Clause) :- assertz(Clause).

%!  abolish(+Predicate) is det.
%   Removes every clause of Name/Arity.
abolish(Name/Arity) :- functor(Head, Name, Arity), retractall(Head).

%!  listing(+Predicate) is det.
%   Prints the clauses of Name or Name/Arity.
listing(Wanted) :-
    (   Wanted = _/_ -> Predicate = Wanted ; Predicate = Wanted/_ ),
    (   current_predicate(Predicate)
    ->  forall(current_predicate(Predicate), '$list'(Predicate))
    ;   existence_error(procedure, Wanted)
    ).

'$list'(Name/Arity) :-
    functor(Head, Name, Arity),
    (   '$dynamic'(Head) -> format(":- dynamic ~q.~n~n", [Name/Arity]) ; true ),
    (   '$tabled'(Head) -> format(":- table ~q.~n~n", [Name/Arity]) ; true ),
    forall(clause(Head, Body), portray_clause((Head :- Body))),
    nl.

%!  predicate_property(+Head, ?Property) is nondet.
%   True if Head's predicate is defined, built_in, dynamic, tabled or has number_of_clauses(N).
predicate_property(Head, defined) :- '$known'(Head).
predicate_property(Head, built_in) :- '$known'(Head), \+ '$defined'(Head).
predicate_property(Head, dynamic) :- '$dynamic'(Head).
predicate_property(Head, tabled) :- '$tabled'(Head).
predicate_property(Head, number_of_clauses(N)) :-
    '$defined'(Head), functor(Head, Name, Arity), functor(Any, Name, Arity),
    aggregate_all(count, clause(Any, _), N).

%!  nb_getval(+Name, -Value) is det.
%   True if nb_setval/2 last gave Name this Value.
nb_getval(Name, Value) :- ( nb_current(Name, Found) -> Value = Found ; existence_error(variable, Name) ).

%!  flag(+Name, -Old, +New) is det.
%   Replaces the number Old, at first 0, with the value of New.
flag(Name, Old, New) :-
    (   nb_current(flag(Name), Found) -> Old = Found ; Old = 0 ),
    Value is New,
    nb_setval(flag(Name), Value).

%!  initialization(:Goal) is det.
%!  initialization(:Goal, +When) is det.
%   As a directive, runs Goal once the file has been loaded.
initialization(Goal) :- once(Goal).
initialization(Goal, _) :- once(Goal).

%!  use_module(+File) is det.
%!  use_module(+File, +Imports) is det.
%!  ensure_loaded(+File) is det.
%   Loads a file. library(Name) needs no loading: all that there is of the library is always there.
use_module(File) :- ensure_loaded(File).
use_module(File, _) :- ensure_loaded(File).
ensure_loaded(library(Name)) :- !,
    (   memberchk(Name, [aggregate, apply, assoc, debug, error, lists, listing, ordsets, pairs, random,
                         solution_sequences, statistics, strings, tabling, yall])
    ->  true
    ;   existence_error(library, Name)
    ).
ensure_loaded(File) :- ( '$known'(consult(_)) -> call(consult, File) ; existence_error(library, File) ).

%!  set_prolog_flag(+Flag, +Value) is det.
%!  current_prolog_flag(?Flag, ?Value) is nondet.
%   The flags are fixed, so it is an error to set one to another value.
set_prolog_flag(Flag, Value) :-
    (   current_prolog_flag(Flag, Value) -> true ; domain_error(supported_flag_value, Flag+Value) ).
current_prolog_flag(bounded, false).
current_prolog_flag(double_quotes, string).
current_prolog_flag(encoding, utf8).
current_prolog_flag(occurs_check, false).
current_prolog_flag(unknown, error).

%!  module(+Name, +Exports) is det.
%!  discontiguous(+Predicates) is det.
%!  multifile(+Predicates) is det.
%!  meta_predicate(+Heads) is det.
%!  encoding(+Name) is det.
%!  style_check(+Option) is det.
%!  abolish_all_tables is det.
%   Accepted, and not needed: there is one name space, clauses may stand anywhere, a file's encoding
%   is detected, and tables follow the clauses. The operators among Exports are declared.
module(_, Exports) :- forall(member(op(Priority, Type, Name), Exports), op(Priority, Type, Name)).
discontiguous(_).
multifile(Predicates) :- dynamic(Predicates).
meta_predicate(_).
encoding(_).
style_check(_).
abolish_all_tables.
