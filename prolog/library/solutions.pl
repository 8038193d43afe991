/*  All the solutions of a goal, and some of them.  */

:- module('$solutions',
          [ bagof/3, setof/3, findall/4, findnsols/4,
            (^)/2, foreach/2, limit/2, offset/2, call_nth/2, distinct/1, distinct/2, order_by/2
          ]).
:- meta_predicate bagof(?, ^, -), setof(?, ^, -), findall(?, 0, -, ?), findnsols(+, ?, 0, -), ^(?, 0), foreach(0, 0),
    limit(+, 0), offset(+, 0), call_nth(0, ?), distinct(0), distinct(?, 0), order_by(+, 0).

%!  bagof(?Template, :Goal, -List) is nondet.
%!  setof(?Template, :Goal, -Set) is nondet.
%   True if List has an instance of Template for each solution of Goal, and is not empty. There is a
%   list for each value of the other variables of Goal, but those bound by Var^Goal. A set is sorted.
bagof(Template, Quantified, Bag) :-
    quantified(Quantified, user, Template, Bound, Goal),
    term_variables(Bound, Excluded),
    term_variables(Excluded-Goal, All),
    after(Excluded, All, Free),
    (   Free == []
    ->  findall(Template, Goal, Found), Found \== [], Bag = Found
    ;   findall(Free-Template, Goal, Pairs),
        share_witnesses(Pairs, _),
        keysort(Pairs, Sorted),
        group_pairs_by_key(Sorted, Groups),
        member(Free-Bag, Groups)
    ).

setof(Template, Goal, Set) :- bagof(Template, Goal, Bag), sort(Bag, Set).

quantified(Goal, _, _, _, _) :- var(Goal), !, instantiation_error(Goal).
quantified(Module:Inner, _, Before, Bound, Goal) :- !, quantified(Inner, Module, Before, Bound, Goal).
quantified(Variables^Inner, Module, Before, Bound, Goal) :- !, quantified(Inner, Module, Variables-Before, Bound, Goal).
quantified(Goal, Module, Bound, Bound, Module:Goal).

after([], Rest, Rest).
after([_|Xs], [_|Ys], Rest) :- after(Xs, Ys, Rest).

% Witnesses that are variants become identical, since all draw their variables from one list.
share_witnesses([], _).
share_witnesses([Witness-_|Pairs], Shared) :-
    term_variables(Witness, Variables),
    append(Variables, _, Shared),
    share_witnesses(Pairs, Shared).

%!  ^(?Variable, :Goal) is nondet.
%   Outside bagof/3 and setof/3, simply calls Goal.
_^Goal :- call(Goal).

%!  findall(?Template, :Goal, -List, ?Tail) is det.
%   As findall/3, but List ends in Tail.
findall(Template, Goal, List, Tail) :- findall(Template, Goal, Found), append(Found, Tail, List).

%!  findnsols(+Count, ?Template, :Goal, -List) is nondet.
%   As findall/3, with at most Count solutions at a time.
findnsols(Count, Template, Goal, List) :-
    must_be(nonneg, Count),
    copy_term(Template-Goal, Item-Copy),
    functor(Chunk, chunk, 2),
    nb_setarg(1, Chunk, []),
    nb_setarg(2, Chunk, none),
    (   Count > 0,
        call_nth(Copy, Nth),
        arg(1, Chunk, Items),
        (   Nth mod Count =:= 0
        ->  nb_setarg(1, Chunk, []), nb_setarg(2, Chunk, some), reverse([Item|Items], List)
        ;   nb_setarg(1, Chunk, [Item|Items]), fail
        )
    ;   Chunk = chunk(Items, Given), Items-Given \== []-some, reverse(Items, List)
    ).

%!  foreach(:Generator, :Goal) is nondet.
%   True if the instances of Goal for all the solutions of Generator hold together.
foreach(Generator, Goal) :-
    term_variables(Generator, Local),
    term_variables(Local-Goal, All),
    after(Local, All, Shared),
    findall(Shared-Goal, Generator, Instances),
    all_of(Instances, Shared).

all_of([], _).
all_of([Shared-Goal|Instances], Shared) :- call(Goal), all_of(Instances, Shared).

%!  limit(+Count, :Goal) is nondet.
%!  offset(+Count, :Goal) is nondet.
%!  call_nth(:Goal, ?Nth) is nondet.
%   The first Count solutions of Goal; those after them; or the one that is Nth, counting from 1.
limit(Count, Goal) :- Count == infinite, !, call(Goal).
limit(Count, Goal) :- Count > 0, call_nth(Goal, Nth), ( Nth =:= Count -> ! ; true ).

offset(Count, Goal) :- must_be(nonneg, Count), call_nth(Goal, Nth), Nth > Count.

call_nth(Goal, Nth) :-
    (   var(Nth) -> true ; must_be(nonneg, Nth), Nth > 0 ),
    '$counter'(Counter),
    call(Goal),
    '$count'(Counter, Count),
    (   var(Nth) -> Nth = Count ; Nth =:= Count, ! ).

%!  distinct(:Goal) is nondet.
%!  distinct(?Witness, :Goal) is nondet.
%   The solutions of Goal, less those in which it, or Witness, is a variant of an earlier one.
distinct(Goal) :- distinct(Goal, Goal).

distinct(Witness, Goal) :- '$new_variants'(Seen), call(Goal), '$add_variant'(Seen, Witness).

%!  order_by(+Keys, :Goal) is nondet.
%   The solutions of Goal, sorted by a list of asc(Term) and desc(Term).
order_by(Keys, Goal) :-
    must_be(list, Keys),
    findall(Keys-Goal, Goal, Found),
    ordered(Keys, 1, Found, Sorted),
    member(Keys-Goal, Sorted).

ordered([], _, Found, Found).
ordered([Key|Keys], N, Found, Sorted) :-
    (   Key = asc(_) -> Order = (@=<) ; Key = desc(_) -> Order = (@>=) ; domain_error(order_specifier, Key) ),
    Next is N + 1,
    ordered(Keys, Next, Found, ByLater),
    map_list_to_pairs(nth_key(N), ByLater, Keyed),
    sort(1, Order, Keyed, ByThis),
    pairs_values(ByThis, Sorted).

nth_key(N, Keys-_, Key) :- nth1(N, Keys, Key).
