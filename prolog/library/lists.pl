/*  Lists, after SWI-Prolog's library(lists).

    A program's own definition of any of these takes its place, and does not disturb the others.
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
