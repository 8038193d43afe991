/*  Clauses, counters and the directives that load files.  */

:- module('$database',
          [ listing/1, predicate_property/2, current_predicate/2, flag/3, gensym/2, reset_gensym/0, reset_gensym/1,
            recorda/2, recordz/2, recorded/2, recorda/3, recordz/3, recorded/3, erase/1, expand_term/2,
            (initialization)/1, (initialization)/2, use_module/1, use_module/2, ensure_loaded/1, reexport/1,
            (multifile)/1, (thread_local)/1, (public)/1, encoding/1, style_check/1, strip_module/3
          ]).
:- meta_predicate listing(:), predicate_property(:, ?), current_predicate(?, :), initialization(0),
    initialization(0, +), multifile(:), thread_local(:), strip_module(:, -, -).

%!  listing(+Predicate) is det.
%   Prints the clauses of Name/Arity or Name//Arity, of each predicate with a name, or whose heads
%   match a term; or those of each item in a list.
listing(Module:Wanted) :- is_list(Wanted), !, forall(member(Each, Wanted), listing(Module:Each)).
listing(Module:Wanted) :-
    listed(Wanted, Predicate, Head),
    (   current_predicate(Module:Predicate)
    ->  forall(current_predicate(Module:Predicate), list(Module, Predicate, Head))
    ;   existence_error(procedure, Wanted)
    ).

listed(Name/Arity, Name/Arity, _) :- !.
listed(Name//Written, Name/Arity, _) :- !, Arity is Written + 2.
listed(Head, Name/Arity, Head) :- compound(Head), !, functor(Head, Name, Arity).
listed(Name, Name/_, _).

list(Module, Name/Arity, Head) :-
    functor(Head, Name, Arity),
    (   '$dynamic'(Module:Head) -> format(":- dynamic ~q.~n~n", [Name/Arity]) ; true ),
    (   '$tabled'(Module:Head) -> format(":- table ~q.~n~n", [Name/Arity]) ; true ),
    forall(clause(Module:Head, Body), portray_clause((Head :- Body))),
    nl.

%!  predicate_property(:Head, ?Property) is nondet.
%   True if a predicate is defined, visible, built_in, static, dynamic or tabled, or has
%   number_of_clauses(N). The whole library counts as built in.
predicate_property(Module:Head, Property) :-
    (   var(Head) -> current_predicate(_, Module:Head) ; callable(Head), '$known'(Module:Head) ),
    property(Property, Module:Head).

property(defined, _).
property(visible, _).
property(built_in, Head) :- \+ '$defined'(Head).
property(static, Head) :- \+ '$dynamic'(Head).
property(dynamic, Head) :- '$dynamic'(Head).
property(tabled, Head) :- '$tabled'(Head).
property(number_of_clauses(N), Module:Head) :-
    '$defined'(Module:Head),
    functor(Head, Name, Arity),
    functor(Any, Name, Arity),
    aggregate_all(count, clause(Module:Any, _), N).

current_predicate(Name, Module:Head) :-
    (   nonvar(Head) -> functor(Head, Name, Arity) ; true ),
    current_predicate(Module:(Name/Arity)),
    functor(Head, Name, Arity).

%!  strip_module(:Term, -Module, -Plain) is det.
%   Takes a term apart from its module.
strip_module(Outer:Term, Module, Plain) :-
    (   nonvar(Term), Term = Inner:_, atom(Inner) -> strip_module(Term, Module, Plain) ; Module = Outer, Plain = Term ).

%!  flag(+Name, -Old, +New) is det.
%   Reads a counter, which starts at 0, and sets it to the value of New.
flag(Name, Old, New) :-
    must_be(nonvar, Name),
    format(atom(Key), "$flag ~w", [Name]),
    (   nb_current(Key, Found) -> Old = Found ; Old = 0 ),
    (   atom(New) -> Value = New ; Value is New ),
    nb_setval(Key, Value).

%!  gensym(+Base, -Atom) is det.
%!  reset_gensym(+Base) is det.
%   Atom is Base with a number that it has not had before; reset_gensym starts again from 1.
gensym(Base, Atom) :- flag(gensym(Base), Last, Last + 1), N is Last + 1, atom_concat(Base, N, Atom).

reset_gensym(Base) :- flag(gensym(Base), _, 0).

reset_gensym :- forall(( nb_current(Key, _), sub_atom(Key, 0, _, _, '$flag gensym(') ), nb_delete(Key)).

%!  recorda(+Key, +Term, -Reference) is det.
%!  recordz(+Key, +Term, -Reference) is det.
%!  recorded(?Key, ?Term, ?Reference) is nondet.
%!  erase(+Reference) is det.
%   Keeps a term under a key, before or after the others; finds it; and removes it.
recorda(Key, Term) :- recorda(Key, Term, _).
recordz(Key, Term) :- recordz(Key, Term, _).
recorded(Key, Term) :- recorded(Key, Term, _).
recorda(Key, Term, Reference) :- record(Key, Term, Reference, Fact), asserta(user:Fact).
recordz(Key, Term, Reference) :- record(Key, Term, Reference, Fact), assertz(user:Fact).
recorded(Key, Term, '$record'(N)) :- clause(user:'$record'(Key, Term, N), true).

record(Key, Term, '$record'(N), '$record'(Key, Term, N)) :- must_be(nonvar, Key), flag('$record', N, N + 1).

erase(Reference) :-
    must_be(nonvar, Reference),
    (   Reference = '$record'(N), retract(user:'$record'(_, _, N)) -> true ; existence_error(db_reference, Reference) ).

%!  expand_term(+Term, -Clause) is det.
%   Clause is what loading makes of Term: by term_expansion/2, and as a grammar rule.
expand_term(Term, Clause) :-
    (   nonvar(Term), '$defined'(term_expansion(_, _)), user:term_expansion(Term, Found) -> true ; Found = Term ),
    dcg_translate_rule(Found, Clause).

%!  initialization(:Goal) is det.
%!  initialization(:Goal, +When) is det.
%   As a directive, runs Goal once its file has been loaded.
initialization(Goal) :- once(Goal).
initialization(Goal, _) :- once(Goal).

%!  use_module(+File) is det.
%!  use_module(+File, +Imports) is det.
%!  ensure_loaded(+File) is det.
%!  reexport(+File) is det.
%   Loads a file, as consult/1 does, or takes the operators and predicates of library(Name).
use_module(File) :- ensure_loaded(File).

use_module(File, Imports) :-
    (   sub_term(Renaming, Imports), nonvar(Renaming), Renaming = (_ as _)
    ->  throw(error(unsupported("importing a predicate under another name"), _))
    ;   ensure_loaded(File)
    ).

reexport(File) :- ensure_loaded(File).

ensure_loaded(File) :- var(File), !, instantiation_error(File).
ensure_loaded(Files) :- is_list(Files), !, maplist(ensure_loaded, Files).
ensure_loaded(library(Name)) :- !,
    (   '$import'(Name, Exports)
    ->  forall(member(op(Priority, Type, Operator), Exports), op(Priority, Type, Operator))
    ;   existence_error(library, Name)
    ).
ensure_loaded(File) :-
    (   '$known'(consult(_)) -> format(atom(Name), "~w", [File]), user:consult(Name) ; existence_error(library, File) ).

%!  multifile(+Predicates) is det.
%!  thread_local(+Predicates) is det.
%!  public(+Predicates) is det.
%!  encoding(+Name) is det.
%!  style_check(+Style) is det.
%   Directives. The first two make predicates known, and the rest change nothing here.
multifile(Predicates) :- discontiguous(Predicates).
thread_local(Predicates) :- dynamic(Predicates).
public(_).
encoding(_).
style_check(_).
