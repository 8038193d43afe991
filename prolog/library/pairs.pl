/*  Pairs, ordered sets and association lists, after SWI-Prolog's pairs, ordsets and assoc.

    A program's own definition of any of these takes its place, and does not disturb the others.
*/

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
