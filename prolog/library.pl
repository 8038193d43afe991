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
