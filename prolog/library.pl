/*  The part of the standard library that is written in Prolog.

    It follows SWI-Prolog's libraries lists, apply, pairs and ordsets, and its
    common built-in predicates. A program's own definition of any of these
    takes its place, and does not disturb the others.
*/

%!  member(?X, ?List) is nondet.
%   True if X is an item of List.
member(X, [Y|Ys]) :- '$member'(Ys, Y, X).

'$member'(_, X, X).
'$member'([Y|Ys], _, X) :- '$member'(Ys, Y, X).

%!  memberchk(?X, +List) is semidet.
%   True if X unifies with an item of List; only the first is tried.
memberchk(X, List) :- member(X, List), !.

%!  append(?Front, ?Back, ?List) is nondet.
%   True if List is Front followed by Back.
append([], Back, Back).
append([X|Front], Back, [X|List]) :- append(Front, Back, List).

%!  append(+Lists, ?List) is det.
%   True if List is all of Lists, one after another.
append([], []).
append([Front|Lists], List) :- append(Front, Back, List), append(Lists, Back).

%!  reverse(?List, ?Reversed) is det.
%   True if Reversed has the items of List in the opposite order.
reverse(List, Reversed) :- '$reverse'(List, Reversed, [], Reversed).

'$reverse'([], [], Reversed, Reversed).
'$reverse'([X|Xs], [_|Bound], Seen, Reversed) :- '$reverse'(Xs, Bound, [X|Seen], Reversed).

%!  nth0(?Index, ?List, ?Item) is nondet.
%   True if Item is at Index in List, counting from 0.
nth0(Index, List, Item) :- '$nth'(0, Index, List, Item, _).

%!  nth1(?Index, ?List, ?Item) is nondet.
%   True if Item is at Index in List, counting from 1.
nth1(Index, List, Item) :- '$nth'(1, Index, List, Item, _).

%!  nth0(?Index, ?List, ?Item, ?Rest) is nondet.
%   As nth0/3, where Rest is List without that item.
nth0(Index, List, Item, Rest) :- '$nth'(0, Index, List, Item, Rest).

%!  nth1(?Index, ?List, ?Item, ?Rest) is nondet.
%   As nth1/3, where Rest is List without that item.
nth1(Index, List, Item, Rest) :- '$nth'(1, Index, List, Item, Rest).

'$nth'(Base, Index, List, Item, Rest) :-
    (   var(Index)
    ->  '$position'(List, Item, Rest, Base, Index)
    ;   must_be(nonneg, Index),
        Index >= Base,
        once('$position'(List, Found, Others, Base, Index)),
        Item-Rest = Found-Others
    ).

'$position'([X|Rest], X, Rest, Index, Index).
'$position'([X|Xs], Item, [X|Rest], Here, Index) :-
    Next is Here + 1,
    '$position'(Xs, Item, Rest, Next, Index).

%!  last(?List, ?Last) is semidet.
%   True if Last is the last item of List.
last([X|Xs], Last) :- '$last'(Xs, X, Last).

'$last'([], Last, Last).
'$last'([X|Xs], _, Last) :- '$last'(Xs, X, Last).

%!  select(?X, ?List, ?Rest) is nondet.
%   True if Rest is List without one occurrence of X.
select(X, [X|Rest], Rest).
select(X, [Y|Ys], [Y|Rest]) :- select(X, Ys, Rest).

%!  selectchk(?X, +List, -Rest) is semidet.
%   As select/3, for the first occurrence only.
selectchk(X, List, Rest) :- select(X, List, Found), !, Rest = Found.

%!  select(?X, ?Xs, ?Y, ?Ys) is nondet.
%   True if Ys is Xs with one X replaced by Y.
select(X, [X|Rest], Y, [Y|Rest]).
select(X, [Z|Xs], Y, [Z|Ys]) :- select(X, Xs, Y, Ys).

%!  nextto(?X, ?Y, ?List) is nondet.
%   True if Y comes straight after X in List.
nextto(X, Y, List) :- append(_, [X, Y|_], List).

%!  same_length(?Xs, ?Ys) is nondet.
%   True if the two lists are equally long.
same_length([], []).
same_length([_|Xs], [_|Ys]) :- same_length(Xs, Ys).

%!  permutation(?Xs, ?Ys) is nondet.
%   True if Ys has the items of Xs in some order.
permutation(Xs, Ys) :- same_length(Xs, Ys), '$permutation'(Xs, Ys).

'$permutation'([], []).
'$permutation'([X|Xs], [Y|Ys]) :- select(Y, [X|Xs], Rest), '$permutation'(Rest, Ys).

%!  delete(+List, @X, -Rest) is det.
%   True if Rest is List without the items that unify with X.
delete(List, X, Rest) :- include(\=(X), List, Rest).

%!  subtract(+Xs, +Ys, -Difference) is det.
%   True if Difference has the items of Xs that are not in Ys.
subtract(Xs, Ys, Difference) :- exclude('$in'(Ys), Xs, Difference).

'$in'(List, X) :- memberchk(X, List).

%!  intersection(+Xs, +Ys, -Both) is det.
%   True if Both has the items of Xs that are in Ys.
intersection(Xs, Ys, Both) :- include('$in'(Ys), Xs, Both).

%!  union(+Xs, +Ys, -Either) is det.
%   True if Either has the items of Xs that are not in Ys, and then Ys.
union(Xs, Ys, Either) :- subtract(Xs, Ys, New), append(New, Ys, Either).

%!  subset(+Xs, +Ys) is semidet.
%   True if every item of Xs is in Ys.
subset(Xs, Ys) :- maplist('$in'(Ys), Xs).

%!  list_to_set(+List, -Set) is det.
%   True if Set is List without its repeats, in the same order.
list_to_set(List, Set) :-
    must_be(list, List),
    foldl('$numbered', List, Numbered, 0, _),
    sort(1, @<, Numbered, Firsts),
    sort(2, @<, Firsts, InOrder),
    pairs_keys(InOrder, Set).

'$numbered'(X, X-N, N, Next) :- Next is N + 1.

%!  is_set(@List) is semidet.
%   True if List is a list without repeats.
is_set(List) :- is_list(List), sort(List, Sorted), same_length(List, Sorted).

%!  flatten(+Nested, -Flat) is det.
%   True if Flat has the items of Nested and of all the lists inside it.
flatten(Nested, Flat) :- '$flatten'(Nested, Items, []), Flat = Items.

'$flatten'(X, [X|Rest], Rest) :- var(X), !.
'$flatten'([], Rest, Rest) :- !.
'$flatten'([X|Xs], Items, Rest) :- !, '$flatten'(X, Items, More), '$flatten'(Xs, More, Rest).
'$flatten'(X, [X|Rest], Rest).

%!  numlist(+Low, +High, -List) is semidet.
%   True if List has the integers from Low to High.
numlist(Low, High, List) :- Low =< High, findall(N, between(Low, High, N), List).

%!  sum_list(+Numbers, -Sum) is det.
%!  sumlist(+Numbers, -Sum) is det.
%   True if Numbers add up to Sum.
sum_list(Numbers, Sum) :- foldl('$apply_op'(+), Numbers, 0, Sum).
sumlist(Numbers, Sum) :- sum_list(Numbers, Sum).

'$apply_op'(Op, Y, X, Z) :- Expression =.. [Op, X, Y], Z is Expression.

%!  max_list(+Numbers, -Max) is semidet.
%!  min_list(+Numbers, -Min) is semidet.
%   True of the greatest, or the least, of Numbers.
max_list([N|Ns], Max) :- foldl('$apply_op'(max), Ns, N, Max).
min_list([N|Ns], Min) :- foldl('$apply_op'(min), Ns, N, Min).

%!  max_member(-Max, +List) is semidet.
%!  min_member(-Min, +List) is semidet.
%   True of the last, or the first, item of List in the standard order of terms.
max_member(Max, List) :- sort(0, @>=, List, [Max|_]).
min_member(Min, List) :- msort(List, [Min|_]).

%!  clumped(+Items, -Counts) is det.
%   True if Counts has Item-N for each run of N equal Items.
clumped(Items, Counts) :-
    pairs_keys(Pairs, Items),
    group_pairs_by_key(Pairs, Runs),
    maplist('$run_length', Runs, Counts).

'$run_length'(Item-Run, Item-N) :- length(Run, N).

%!  predsort(:Order, +List, -Sorted) is semidet.
%   Sorts by call(Order, O, X, Y), where O is <, > or =. Items that are = to an earlier one go.
predsort(Order, List, Sorted) :-
    length(List, Length),
    (   Length < 2
    ->  Sorted = List
    ;   Half is Length // 2,
        length(Front, Half),
        append(Front, Back, List),
        predsort(Order, Front, Xs),
        predsort(Order, Back, Ys),
        '$merge'(Xs, Ys, Order, Sorted)
    ).

'$merge'([], Ys, _, Ys) :- !.
'$merge'(Xs, [], _, Xs) :- !.
'$merge'([X|Xs], [Y|Ys], Order, Merged) :-
    once(call(Order, O, X, Y)),
    (   O = (<) -> Merged = [X|More], '$merge'(Xs, [Y|Ys], Order, More)
    ;   O = (>) -> Merged = [Y|More], '$merge'([X|Xs], Ys, Order, More)
    ;   O = (=),   '$merge'([X|Xs], Ys, Order, Merged)
    ).

                /* Pairs, ordered sets and association lists */

%!  pairs_keys_values(?Pairs, ?Keys, ?Values) is det.
%!  pairs_keys(?Pairs, ?Keys) is det.
%!  pairs_values(?Pairs, ?Values) is det.
%   True if Pairs has Key-Value for each of Keys and Values in turn.
pairs_keys_values([], [], []).
pairs_keys_values([K-V|Pairs], [K|Ks], [V|Vs]) :- pairs_keys_values(Pairs, Ks, Vs).
pairs_keys(Pairs, Keys) :- pairs_keys_values(Pairs, Keys, _).
pairs_values(Pairs, Values) :- pairs_keys_values(Pairs, _, Values).

%!  map_list_to_pairs(:Key, +Values, -Pairs) is det.
%   True if Pairs has K-V for each of Values, where call(Key, V, K).
map_list_to_pairs(Key, Values, Pairs) :- maplist(Key, Values, Keys), pairs_keys_values(Pairs, Keys, Values).

%!  transpose_pairs(+Pairs, -Transposed) is det.
%   True if Transposed has V-K for each K-V, sorted by V.
transpose_pairs(Pairs, Transposed) :-
    pairs_keys_values(Pairs, Keys, Values),
    pairs_keys_values(Flipped, Values, Keys),
    keysort(Flipped, Transposed).

%!  group_pairs_by_key(+Pairs, -Groups) is det.
%   True if Groups has Key-Values for each run of Pairs with one key.
group_pairs_by_key([], []).
group_pairs_by_key([K-V|Pairs], [K-[V|Vs]|Groups]) :-
    '$same_key'(Pairs, K, Vs, Rest),
    group_pairs_by_key(Rest, Groups).

'$same_key'([J-V|Pairs], K, [V|Vs], Rest) :- J == K, !, '$same_key'(Pairs, K, Vs, Rest).
'$same_key'(Rest, _, [], Rest).

%!  list_to_ord_set(+List, -Set) is det.
%!  ord_union(+Xs, +Ys, -Set) is det.
%!  ord_subtract(+Xs, +Ys, -Set) is det.
%!  ord_intersection(+Xs, +Ys, -Set) is det.
%!  ord_add_element(+Xs, +X, -Set) is det.
%!  ord_del_element(+Xs, +X, -Set) is det.
%!  ord_memberchk(+X, +Xs) is semidet.
%!  ord_subset(+Xs, +Ys) is semidet.
%   The operations on sets that are held as sorted lists.
list_to_ord_set(List, Set) :- sort(List, Set).
ord_union(Xs, Ys, Set) :- '$merge'(Xs, Ys, compare, Set).
ord_intersection(Xs, Ys, Set) :- ord_subtract(Xs, Ys, Only), ord_subtract(Xs, Only, Set).
ord_add_element(Xs, X, Set) :- ord_union(Xs, [X], Set).
ord_del_element(Xs, X, Set) :- ord_subtract(Xs, [X], Set).
ord_memberchk(X, Xs) :- ord_subset([X], Xs).
ord_subset(Xs, Ys) :- ord_subtract(Xs, Ys, Extra), Extra == [].

ord_subtract([], _, []) :- !.
ord_subtract(Xs, [], Xs) :- !.
ord_subtract([X|Xs], [Y|Ys], Set) :-
    (   X @< Y -> Set = [X|More], ord_subtract(Xs, [Y|Ys], More)
    ;   X == Y -> ord_subtract(Xs, Ys, Set)
    ;   ord_subtract([X|Xs], Ys, Set)
    ).

%!  empty_assoc(?Assoc) is semidet.
%!  get_assoc(+Key, +Assoc, -Value) is semidet.
%!  put_assoc(+Key, +Assoc, +Value, -Changed) is det.
%!  list_to_assoc(+Pairs, -Assoc) is det.
%!  assoc_to_list(+Assoc, -Pairs) is det.
%!  assoc_to_keys(+Assoc, -Keys) is det.
%!  assoc_to_values(+Assoc, -Values) is det.
%   The operations on maps that are held as balanced trees (Andersson's AA trees).
empty_assoc(t).
list_to_assoc(Pairs, Assoc) :- foldl('$put_pair', Pairs, t, Assoc).
assoc_to_list(Assoc, Pairs) :- '$assoc_pairs'(Assoc, Pairs, []).
assoc_to_keys(Assoc, Keys) :- assoc_to_list(Assoc, Pairs), pairs_keys(Pairs, Keys).
assoc_to_values(Assoc, Values) :- assoc_to_list(Assoc, Pairs), pairs_values(Pairs, Values).

get_assoc(Key, t(K, V, _, Left, Right), Value) :-
    (   Key == K -> Value = V
    ;   Key @< K -> get_assoc(Key, Left, Value)
    ;   get_assoc(Key, Right, Value)
    ).

put_assoc(Key, t, Value, t(Key, Value, 1, t, t)).
put_assoc(Key, t(K, V, Level, Left, Right), Value, Changed) :-
    (   Key == K -> Grown = t(K, Value, Level, Left, Right)
    ;   Key @< K -> put_assoc(Key, Left, Value, New), Grown = t(K, V, Level, New, Right)
    ;   put_assoc(Key, Right, Value, New), Grown = t(K, V, Level, Left, New)
    ),
    '$skew'(Grown, Skewed),
    '$split'(Skewed, Changed).

'$skew'(t(K, V, L, t(J, U, L, A, B), C), Skewed) :- !, Skewed = t(J, U, L, A, t(K, V, L, B, C)).
'$skew'(Tree, Tree).

'$split'(t(J, U, L, A, t(K, V, L, B, C)), Split) :-
    C = t(_, _, L, _, _), !,
    Up is L + 1,
    Split = t(K, V, Up, t(J, U, L, A, B), C).
'$split'(Tree, Tree).

'$put_pair'(K-V, Assoc, Changed) :- put_assoc(K, Assoc, V, Changed).

'$assoc_pairs'(t, Rest, Rest).
'$assoc_pairs'(t(K, V, _, Left, Right), Pairs, Rest) :-
    '$assoc_pairs'(Left, Pairs, [K-V|More]),
    '$assoc_pairs'(Right, More, Rest).

                /* Calling goals */

%!  maplist(:Goal, ?Xs) is nondet.
%!  maplist(:Goal, ?Xs, ?Ys) is nondet.
%!  maplist(:Goal, ?Xs, ?Ys, ?Zs) is nondet.
%!  maplist(:Goal, ?Ws, ?Xs, ?Ys, ?Zs) is nondet.
%   True if Goal holds of the first items of the lists, of the second items, and so on.
maplist(_, []).
maplist(G, [X|Xs]) :- call(G, X), maplist(G, Xs).
maplist(_, [], []).
maplist(G, [X|Xs], [Y|Ys]) :- call(G, X, Y), maplist(G, Xs, Ys).
maplist(_, [], [], []).
maplist(G, [X|Xs], [Y|Ys], [Z|Zs]) :- call(G, X, Y, Z), maplist(G, Xs, Ys, Zs).
maplist(_, [], [], [], []).
maplist(G, [W|Ws], [X|Xs], [Y|Ys], [Z|Zs]) :- call(G, W, X, Y, Z), maplist(G, Ws, Xs, Ys, Zs).

%!  foldl(:Goal, ?Xs, +Start, -End) is nondet.
%!  foldl(:Goal, ?Xs, ?Ys, +Start, -End) is nondet.
%   Takes Start to End through call(Goal, X, Before, After) for each item in turn.
foldl(_, [], End, End).
foldl(G, [X|Xs], Start, End) :- call(G, X, Start, Next), foldl(G, Xs, Next, End).
foldl(_, [], [], End, End).
foldl(G, [X|Xs], [Y|Ys], Start, End) :- call(G, X, Y, Start, Next), foldl(G, Xs, Ys, Next, End).

%!  partition(:Test, +List, -Passed, -Failed) is det.
%!  include(:Test, +List, -Passed) is det.
%!  exclude(:Test, +List, -Failed) is det.
%   True if the items of List that pass Test are Passed, and the others Failed.
partition(_, [], [], []).
partition(Test, [X|Xs], Passed, Failed) :-
    (   call(Test, X) -> Passed = [X|Yes], Failed = No
    ;   Passed = Yes, Failed = [X|No]
    ),
    partition(Test, Xs, Yes, No).
include(Test, List, Passed) :- partition(Test, List, Passed, _).
exclude(Test, List, Failed) :- partition(Test, List, _, Failed).

%!  convlist(:Goal, +List, -Results) is det.
%   As maplist/3, leaving out the items on which Goal fails.
convlist(_, [], []).
convlist(Goal, [X|Xs], Results) :-
    (   call(Goal, X, Y) -> Results = [Y|Ys] ; Results = Ys ),
    convlist(Goal, Xs, Ys).

%!  >>(+Parameters, :Body, ?X) is nondet.
%!  >>(+Parameters, :Body, ?X, ?Y) is nondet.
%!  >>(+Parameters, :Body, ?X, ?Y, ?Z) is nondet.
%!  >>(+Parameters, :Body, ?W, ?X, ?Y, ?Z) is nondet.
%   Calls a copy of the lambda [X, ...]>>Body. In Free/[X, ...]>>Body, Free is not copied.
>>(Ps, Body, X) :- '$lambda'(Ps, Body, [X]).
>>(Ps, Body, X, Y) :- '$lambda'(Ps, Body, [X, Y]).
>>(Ps, Body, X, Y, Z) :- '$lambda'(Ps, Body, [X, Y, Z]).
>>(Ps, Body, W, X, Y, Z) :- '$lambda'(Ps, Body, [W, X, Y, Z]).

'$lambda'(Written, Body, Arguments) :-
    (   Written = Free/Parameters -> true ; Parameters = Written ),
    copy_term(Free-Parameters-Body, Free-Bound-Copy),
    append(Bound, Extra, Arguments), !,
    Goal =.. [call, Copy|Extra],
    call(Goal).

%!  ^(?Variable, :Goal) is nondet.
%   Calls Goal. Inside bagof/3 and setof/3, the answers are not grouped by Variable.
_^Goal :- call(Goal).

%!  ignore(:Goal) is det.
%   Calls Goal once, and succeeds even if it fails.
ignore(Goal) :- ( call(Goal) -> true ; true ).

%!  apply(:Goal, +Arguments) is nondet.
%   Calls Goal with a list of further arguments.
apply(Goal, Arguments) :- Call =.. [call, Goal|Arguments], call(Call).

%!  tnot(:Goal) is semidet.
%   As \+, for the negation of a tabled goal. The program must be stratified.
tnot(Goal) :- \+ Goal.

%!  aggregate(+Operation, :Goal, -Result) is nondet.
%   As aggregate_all/3, with an answer for each binding of Goal's free variables, as in bagof/3.
aggregate(Operation, Goal, Result) :-
    bagof(Operation, Goal, Instances),
    copy_term(Operation, Each),
    aggregate_all(Each, member(Each, Instances), Result).

%!  repeat is multi.
%   Succeeds again and again.
repeat :- between(1, inf, _).

%!  findall(+Template, :Goal, -List, +Tail) is det.
%   As findall/3, where List ends in Tail.
findall(Template, Goal, List, Tail) :- findall(Template, Goal, Found), append(Found, Tail, List).

%!  setup_call_cleanup(:Setup, :Goal, :Cleanup) is semidet.
%!  call_cleanup(:Goal, :Cleanup) is semidet.
%   Calls Goal once, and then Cleanup, whether Goal succeeds, fails or throws.
setup_call_cleanup(Setup, Goal, Cleanup) :- once(Setup), call_cleanup(Goal, Cleanup).
call_cleanup(Goal, Cleanup) :-
    (   catch(Goal, Ball, (ignore(Cleanup), throw(Ball)))
    ->  ignore(Cleanup)
    ;   ignore(Cleanup), fail
    ).

%!  assertion(:Goal) is det.
%   Raises an error unless Goal holds.
assertion(Goal) :- ( \+ Goal -> throw(error(assertion_failed(Goal), _)) ; true ).

%!  phrase(:Body, ?List) is nondet.
%!  phrase(:Body, ?List, ?Rest) is nondet.
%   True if the grammar body describes List, or the part of it before Rest.
phrase(Body, List) :- phrase(Body, List, []).
phrase(Body, List, Rest) :-
    (   ( var(List) ; List = [] ; List = [_|_] ) -> true ; type_error(list, List) ),
    dcg_translate_body(Body, From, To, Goal),
    From-To = List-Rest,
    call(Goal).

%!  time(:Goal) is semidet.
%   Calls Goal once, and prints the processor time that it took.
time(Goal) :-
    statistics(cputime, Start),
    call_cleanup(Goal, (statistics(cputime, End), format(user_error, "% ~3f s~n", [End - Start]))).

%!  statistics(+Key, -Value) is det.
%   Gives the thread's processor time: cputime in seconds, or runtime as [Milliseconds, _].
statistics(Key, Value) :-
    '$cpu_millis'(Millis),
    (   Key == cputime -> Value is Millis / 1000.0
    ;   Key == runtime -> Value = [Millis, _]
    ;   domain_error(statistics_key, Key)
    ).

%!  halt is det.
%   Leaves the top level.
halt :- halt(0).

                /* Terms, numbers and errors */

%!  \=@=(@X, @Y) is semidet.
%   True if X and Y differ in more than the names of their variables.
X \=@= Y :- \+ X =@= Y.

%!  dif(@X, @Y) is semidet.
%   True if X and Y cannot be unified. It is an error if that is not yet decided.
dif(X, Y) :- X \== Y, ( X \= Y -> true ; throw(error(instantiation_error, context(dif/2, _))) ).

%!  succ(?X, ?Y) is semidet.
%   True if Y is X + 1, and neither is negative.
succ(X, Y) :- ( var(X) -> must_be(nonneg, Y), Y > 0, X is Y - 1 ; must_be(nonneg, X), Y is X + 1 ).

%!  plus(?X, ?Y, ?Z) is det.
%   True if Z is X + Y. Two of them must be known.
plus(X, Y, Z) :- ( var(X) -> X is Z - Y ; var(Y) -> Y is Z - X ; Z is X + Y ).

%!  random_between(+Low, +High, -N) is semidet.
%!  random_member(-X, +List) is semidet.
%!  random_permutation(+List, -Shuffled) is det.
%!  set_random(+Seed) is det.
%   Choices by chance, which repeat from run to run until set_random(seed(N)) changes them.
random_between(Low, High, N) :- Low =< High, random(R), N is Low + truncate(R * (High - Low + 1)).
random_member(X, List) :- length(List, Length), random_between(1, Length, N), nth1(N, List, X).
random_permutation(List, Shuffled) :-
    map_list_to_pairs([_, R]>>random(R), List, Pairs), keysort(Pairs, Sorted), pairs_values(Sorted, Shuffled).
set_random(seed(N)) :- '$seed'(N).

%!  must_be(+Type, @X) is det.
%   Raises an error unless X is an atom, atomic, boolean, callable, compound, integer, list, nonneg,
%   number or positive_integer, as Type says.
must_be(_, X) :- var(X), !, instantiation_error(X).
must_be(Type, X) :- '$has_type'(Type, X), !.
must_be(Type, X) :- type_error(Type, X).

'$has_type'(nonneg, X) :- !, integer(X), X >= 0.
'$has_type'(positive_integer, X) :- !, integer(X), X > 0.
'$has_type'(boolean, X) :- !, memberchk(X, [true, false]).
'$has_type'(list, X) :- !, is_list(X).
'$has_type'(Test, X) :- call(Test, X).

%!  instantiation_error(+Culprit).
%!  type_error(+Type, +Culprit).
%!  domain_error(+Domain, +Culprit).
%!  existence_error(+Kind, +Culprit).
%   Raise the standard errors.
instantiation_error(_) :- throw(error(instantiation_error, _)).
type_error(Type, X) :- throw(error(type_error(Type, X), _)).
domain_error(Domain, X) :- throw(error(domain_error(Domain, X), _)).
existence_error(Kind, X) :- throw(error(existence_error(Kind, X), _)).

                /* Text */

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

                /* Output */

%!  format(+Template) is det.
%!  format(+Template, +Arguments) is det.
%!  format(+Sink, +Template, +Arguments) is det.
%   Prints Template, filling in ~w ~q ~p ~k ~a ~s ~c ~d ~D ~f ~e ~g ~r ~R ~n ~N ~i ~~ and the column
%   stops ~t ~| ~+. Sink is user_output, user_error, atom(A), string(S), codes(Cs) or chars(Cs).
format(Template) :- format(Template, []).
format(Template, Arguments) :- format(current_output, Template, Arguments).
format(Sink, Template, Arguments) :- '$format'(Template, Arguments, Text), '$deliver'(Sink, Text).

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

                /* Clauses and directives */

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
