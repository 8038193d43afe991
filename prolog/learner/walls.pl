/* What may stop a movement that is legal. Where a wall makes a move illegal, none of this is needed.

   Public: wallHypothesis/1, presumedWall/2.

   Laws about the marks and links of the map (see mapMark/3 in prolog/analysis/conventions.pl):
     inside(Mark), outside(Mark)  no step leads into a cell with, or without, Mark
     towards(P)                   the mark P(Direction) closes that side of its cell
     side(Mark, DX, DY)           Mark closes the side of its cell that faces this way
     across(P), onlyAcross(P)     no step crosses a link of P, or none leaves them
*/

:- table wallHypothesis/1, presumedWall/2.

%! wallHypothesis(?Law) is nondet.
%  True if Law may explain a bump. Of those that explain equally many, the first is kept.
wallHypothesis(towards(P)) :- pointing(P).
wallHypothesis(Law) :- mark(Mark), member(Law, [inside(Mark), outside(Mark)]).
wallHypothesis(Law) :- known(mapLink(P, _, _, _, _)), member(Law, [across(P), onlyAcross(P)]).
wallHypothesis(side(Mark, DX, DY)) :- mark(Mark), member(DX-DY, [1-0, 0-1, (-1)-0, 0-(-1)]).

mark(Mark) :- known(mapMark(Mark, _, _)).

pointing(P) :- mark(Mark), Mark =.. [P, Way], known(direction(Way, _, _)).

%! presumedWall(+Start, ?Law) is nondet.
%  True if Law is believed from the first move, when the avatar is in the cell Start: the plain
%  reading of a map that has one kind of mark.
presumedWall(_, towards(P)) :- pointing(P).
presumedWall('CellFn'(X, Y), Law) :-
    findall(Mark, mark(Mark), [Only]),
    \+ pointing(_),
    ( known(mapMark(Only, X, Y)) -> Law = outside(Only) ; Law = inside(Only) ).
presumedWall('CellFn'(X, Y), Law) :-
    once(known(mapLink(P, _, _, _, _))),
    aggregate_all(count, known(mapLink(P, _, _, _, _)), Links),
    aggregate_all(count, linkedCell(P, _), Cells),
    ( Links >= Cells, linkedCell(P, X-Y) -> Law = onlyAcross(P) ; Law = across(P) ).

linkedCell(P, X-Y) :- known(mapLink(P, X, Y, _, _)) ; known(mapLink(P, _, _, X, Y)).
