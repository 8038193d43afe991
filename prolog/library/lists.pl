/*  Lists.  */

:- module('$lists',
          [ member/2, memberchk/2, append/2, append/3, prefix/2, reverse/2, nth0/3, nth1/3, nth0/4, nth1/4, last/2,
            select/3, select/4, selectchk/3, selectchk/4, nextto/3, same_length/2, proper_length/2, permutation/2,
            delete/3, subtract/3, intersection/3, union/3, subset/2, list_to_set/2, is_set/1, flatten/2, numlist/3,
            sum_list/2, sumlist/2, max_list/2, min_list/2, max_member/2, min_member/2, clumped/2
          ]).

%!  member(?Item, ?List) is nondet.
%!  memberchk(?Item, +List) is semidet.
%   True if Item is in List. memberchk/2 stops at the first that unifies.
member(X, [Y|Ys]) :- member(Ys, Y, X).

member(_, X, X).
member([Y|Ys], _, X) :- member(Ys, Y, X).

memberchk(X, List) :-
    (   List = [Y|Ys] -> ( X = Y -> true ; memberchk(X, Ys) ) ; List \== [], type_error(list, List) ).

%!  append(?Front, ?Back, ?List) is nondet.
%!  append(+Lists, ?List) is nondet.
%!  prefix(?Front, ?List) is nondet.
%   True if List is Front followed by Back, or all of Lists joined, or starts with Front.
append([], Back, Back).
append([X|Front], Back, [X|List]) :- append(Front, Back, List).

append(Lists, List) :- must_be(list, Lists), joined(Lists, List).

joined([], []).
joined([Front|Lists], List) :- append(Front, Back, List), joined(Lists, Back).

prefix(Front, List) :- append(Front, _, List).

%!  reverse(?List, ?Reversed) is det.
%   True if Reversed has the items of List in the opposite order.
reverse(List, Reversed) :- reverse(List, Reversed, [], Reversed).

reverse([], [], Reversed, Reversed).
reverse([X|Xs], [_|Bound], Seen, Reversed) :- reverse(Xs, Bound, [X|Seen], Reversed).

%!  nth0(?Index, ?List, ?Item) is nondet.
%!  nth1(?Index, ?List, ?Item) is nondet.
%!  nth0(?Index, ?List, ?Item, ?Rest) is nondet.
%!  nth1(?Index, ?List, ?Item, ?Rest) is nondet.
%   True if Item is at Index in List, counting from 0 or from 1, and Rest has the other items.
nth0(Index, List, Item) :- nth(0, Index, List, Item).
nth1(Index, List, Item) :- nth(1, Index, List, Item).
nth0(Index, List, Item, Rest) :- nth(0, Index, List, Item, Rest).
nth1(Index, List, Item, Rest) :- nth(1, Index, List, Item, Rest).

nth(Base, Index, List, Item) :- var(Index), !, List = [X|Xs], position(Xs, X, Item, Base, Index).
nth(Base, Index, List, Item) :- distance(Base, Index, Skip), at(Skip, List, Item).

nth(Base, Index, List, Item, Rest) :- var(Index), !, taken(List, Item, Rest, Base, Index).
nth(Base, Index, List, Item, Rest) :- must_be(nonneg, Index), distance(Base, Index, Skip), taken_at(Skip, List, Item, Rest).

distance(Base, Index, Skip) :-
    (   integer(Index) -> Skip is Index - Base, Skip >= 0 ; must_be(nonneg, Index) ).

position(_, X, X, Index, Index).
position([X|Xs], _, Item, Here, Index) :- Next is Here + 1, position(Xs, X, Item, Next, Index).

at(0, List, Item) :- !, List = [Item|_].
at(Skip, [_|Xs], Item) :- Less is Skip - 1, at(Less, Xs, Item).

taken([X|Rest], X, Rest, Index, Index).
taken([X|Xs], Item, [X|Rest], Here, Index) :- Next is Here + 1, taken(Xs, Item, Rest, Next, Index).

taken_at(0, List, Item, Rest) :- !, List = [Item|Rest].
taken_at(Skip, [X|Xs], Item, [X|Rest]) :- Less is Skip - 1, taken_at(Less, Xs, Item, Rest).

%!  last(?List, ?Last) is nondet.
%   True if Last is the last item of List.
last([X|Xs], Last) :- last(Xs, X, Last).

last([], Last, Last).
last([X|Xs], _, Last) :- last(Xs, X, Last).

%!  select(?Item, ?List, ?Rest) is nondet.
%!  selectchk(+Item, +List, -Rest) is semidet.
%   True if Rest is List without one Item. selectchk takes the first.
select(X, [Y|Ys], Rest) :- without(Ys, Y, X, Rest).

without(Rest, X, X, Rest).
without([Z|Zs], Y, X, [Y|Rest]) :- without(Zs, Z, X, Rest).

selectchk(X, List, Rest) :- select(X, List, Found), !, Rest = Found.

%!  select(?Old, ?Olds, ?New, ?News) is nondet.
%!  selectchk(?Old, ?Olds, ?New, ?News) is semidet.
%   True if News is Olds with New in place of one Old.
select(X, [X|Rest], Y, [Y|Rest]).
select(X, [Z|Xs], Y, [Z|Ys]) :- select(X, Xs, Y, Ys).

selectchk(X, Xs, Y, Ys) :- select(X, Xs, Y, Ys), !.

%!  nextto(?X, ?Y, ?List) is nondet.
%   True if Y directly follows X in List.
nextto(X, Y, List) :- append(_, [X, Y|_], List).

%!  same_length(?Xs, ?Ys) is nondet.
%!  proper_length(@List, -Length) is semidet.
%   True if two lists are equally long, or if List is a proper list of some length.
same_length([], []).
same_length([_|Xs], [_|Ys]) :- same_length(Xs, Ys).

proper_length(List, Length) :- is_list(List), length(List, Length).

%!  permutation(?Xs, ?Ys) is nondet.
%   True if Ys has the items of Xs in some order.
permutation(Xs, Ys) :- same_length(Xs, Ys), arranged(Xs, Ys).

arranged([], []).
arranged([X|Xs], [Y|Ys]) :- select(Y, [X|Xs], Rest), arranged(Rest, Ys).

%!  delete(+List, @Item, -Rest) is det.
%   Rest is List without the items that unify with Item.
delete([], _, []).
delete([X|Xs], Item, Rest) :- ( X \= Item -> Rest = [X|More] ; Rest = More ), delete(Xs, Item, More).

%!  subtract(+Xs, +Ys, -Difference) is det.
%!  intersection(+Xs, +Ys, -Both) is det.
%!  union(+Xs, +Ys, -Either) is det.
%!  subset(+Xs, +Ys) is semidet.
%   The operations on lists as unordered sets, by memberchk/2.
subtract([], _, Rest) => Rest = [].
subtract([X|Xs], Ys, Rest) => ( memberchk(X, Ys) -> Rest = More ; Rest = [X|More] ), subtract(Xs, Ys, More).

intersection([], _, Both) => Both = [].
intersection([X|Xs], Ys, Both) => ( memberchk(X, Ys) -> Both = [X|More] ; Both = More ), intersection(Xs, Ys, More).

union(Xs, Ys, Either) :- subtract(Xs, Ys, New), append(New, Ys, Either).

subset([], _) => true.
subset([X|Xs], Ys) => memberchk(X, Ys), subset(Xs, Ys).

%!  list_to_set(+List, -Set) is det.
%!  is_set(@List) is semidet.
%   Set keeps the first of each item of List that repeats; is_set/1 is true if none does.
list_to_set(List, Set) :-
    must_be(list, List),
    numbered(List, 0, Numbered),
    sort(1, @<, Numbered, Firsts),
    sort(2, @<, Firsts, InOrder),
    pairs_keys(InOrder, Set).

numbered([], _, []).
numbered([X|Xs], N, [X-N|Numbered]) :- Next is N + 1, numbered(Xs, Next, Numbered).

is_set(List) :- is_list(List), sort(List, Sorted), same_length(List, Sorted).

%!  flatten(+Nested, -Flat) is det.
%   Flat has the items of Nested and of all the lists inside it.
flatten(Nested, Flat) :- flatten(Nested, Items, []), Flat = Items.

flatten(X, [X|Rest], Rest) :- var(X), !.
flatten([], Rest, Rest) :- !.
flatten([X|Xs], Items, Rest) :- !, flatten(X, Items, More), flatten(Xs, More, Rest).
flatten(X, [X|Rest], Rest).

%!  numlist(+Low, +High, -List) is semidet.
%   List has the integers from Low to High.
numlist(Low, High, List) :-
    (   integer(Low), integer(High) -> Low =< High ; must_be(integer, Low), must_be(integer, High) ),
    numbers(High, Low, [], List).

numbers(N, Low, Above, List) :- N < Low, !, List = Above.
numbers(N, Low, Above, List) :- Less is N - 1, numbers(Less, Low, [N|Above], List).

%!  sum_list(+Numbers, -Sum) is det.
%!  sumlist(+Numbers, -Sum) is det.
%!  max_list(+Numbers, -Max) is semidet.
%!  min_list(+Numbers, -Min) is semidet.
%   The sum, the greatest and the least of some numbers.
sum_list(Numbers, Sum) :- sum(Numbers, 0, Sum).
sumlist(Numbers, Sum) :- sum(Numbers, 0, Sum).
max_list([], _) => fail.
max_list([N|Ns], Max) => max(Ns, N, Max).
min_list([], _) => fail.
min_list([N|Ns], Min) => min(Ns, N, Min).

sum([], Before, Sum) => Sum = Before.
sum([N|Ns], Before, Sum) => After is Before + N, sum(Ns, After, Sum).

max([], Before, Max) => Max = Before.
max([N|Ns], Before, Max) => After is max(Before, N), max(Ns, After, Max).

min([], Before, Min) => Min = Before.
min([N|Ns], Before, Min) => After is min(Before, N), min(Ns, After, Min).

%!  max_member(-Max, +List) is semidet.
%!  min_member(-Min, +List) is semidet.
%   The last and the first item in the standard order of terms.
max_member(_, []) => fail.
max_member(Max, [X|Xs]) => extreme(Xs, >, X, Max).
min_member(_, []) => fail.
min_member(Min, [X|Xs]) => extreme(Xs, <, X, Min).

extreme([], _, Leader, Best) => Best = Leader.
extreme([X|Xs], Order, Leader, Best) =>
    (   compare(Order, X, Leader) -> extreme(Xs, Order, X, Best) ; extreme(Xs, Order, Leader, Best) ).

%!  clumped(+Items, -Counts) is det.
%   Counts has Item-N for each run of N identical items.
clumped([], []).
clumped([X|Xs], [X-N|Counts]) :- run(Xs, X, 1, N, Rest), clumped(Rest, Counts).

run([Y|Ys], X, Before, N, Rest) :- X == Y, !, After is Before + 1, run(Ys, X, After, N, Rest).
run(Rest, _, N, N, Rest).
