/* What a Go player is told, as opposed to what the library has learned.

   A theory may add clauses to:

     feature(?Name)                   declares a feature, which go learn then weighs
     has_feature(?Name, ?Point)       says where it holds
     bonus(?Name, ?Weight)            weighs it by hand, without learning again
     veto(?Point, ?Reason)            rules a move out
     pointless(?Point)                says that a pass is as good

   They may use these facts of the position, in which a point is p(Column, Row), counted from 1 at
   the lower left, and a side is own (the player to move) or enemy:

     candidate(Point)                 a legal move
     stone(Point, Side)
     liberties(Point, Count)          of the chain of a stone
     adjacent(Point, Point)
     recent_move(MovesAgo, Point)     for the last four moves, but passes
     value(Point, Feature, Number)    a built-in feature of a candidate, unless it is 0 or comes
                                      from memory, as chance and rank do
     settled(Point, Side)             the side will almost surely own it; only for pointless/1
*/

:- dynamic candidate/1, stone/2, liberties/2, adjacent/2, recent_move/2, value/3, settled/2.
:- table feature/1, has_feature/2, bonus/2, veto/2, pointless/1.

%! veto(?Point, ?Reason) is nondet.
%  True if Point is never to be suggested.
veto(Point, 'fills an own eye') :-
    value(Point, eye, 1),
    \+ value(Point, extends, _).

%! pointless(?Point) is nondet.
%  True if a stone on Point would change nothing: it and all its neighbours belong to one side.
%  The engine passes when every move is pointless.
pointless(Point) :-
    settled(Point, Side),
    \+ borders_dispute(Point, Side).

% Filling a liberty of a seki gives a living chain away.
pointless(Point) :-
    value(Point, liberties, 1),
    \+ value(Point, captures, _),
    adjacent(Point, Next),
    stone(Next, own),
    settled(Next, own).

borders_dispute(Point, Side) :-
    adjacent(Point, Next),
    \+ settled(Next, Side).
