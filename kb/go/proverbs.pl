/* An example of a Go theory: two proverbs as features, and a veto.

     kindred go suggest kb/go/example.sgf --theory kb/go/proverbs.pl
     kindred go learn GAMES --theory kb/go/proverbs.pl --save mine.golib

   The first command weighs the features by their bonuses. The second also learns weights for them.
*/

feature(empty_triangle).
feature(head_of_two).

bonus(empty_triangle, -0.5).
bonus(head_of_two, 0.5).

% "The empty triangle is bad": the move makes three stones in an L, around an empty point.
has_feature(empty_triangle, p(X, Y)) :-
    stone(p(X1, Y), own),
    adjacent(p(X1, Y), p(X, Y)),
    candidate(p(X, Y)),
    adjacent(p(X, Y), p(X, Y1)),
    stone(p(X, Y1), own),
    \+ stone(p(X1, Y1), _).

% "Hane at the head of two stones": the move blocks a row of two that is short of liberties.
has_feature(head_of_two, p(X, Y)) :-
    stone(p(X1, Y1), enemy),
    liberties(p(X1, Y1), Count),
    Count =< 4,
    adjacent(p(X1, Y1), p(X2, Y2)),
    stone(p(X2, Y2), enemy),
    X is 2 * X1 - X2,
    Y is 2 * Y1 - Y2,
    candidate(p(X, Y)).

veto(Point, 'runs in a ladder') :-
    value(Point, ladder_loses, Stones),
    Stones >= 4.
