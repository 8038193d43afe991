/*  Part of library(clpfd): operations on domains, which are ordered lists of disjoint Low-High.  */

at_most(A, B) :- integer(A), integer(B), !, A =< B.
at_most(A, B) :- ( A == inf -> true ; B == sup ).

contains([Low-High|Rest], N) :- ( at_most(N, High) -> at_most(Low, N) ; contains(Rest, N) ).

common([], _, []) :- !.
common(_, [], []) :- !.
common([A-B|Xs], [C-D|Ys], Shared) :-
    (   at_most(A, C) -> Low = C ; Low = A ),
    (   at_most(B, D) -> High = B, common(Xs, [C-D|Ys], Rest) ; High = D, common([A-B|Xs], Ys, Rest) ),
    (   at_most(Low, High) -> Shared = [Low-High|Rest] ; Shared = Rest ).

gaps(Domain, Gaps) :- gaps(Domain, inf, Gaps).

gaps([], From, [From-sup]).
gaps([Low-High|Rest], From, Gaps) :-
    (   Low == inf -> Gaps = Later ; To is Low - 1, Gaps = [From-To|Later] ),
    (   High == sup -> Later = [] ; Next is High + 1, gaps(Rest, Next, Later) ).

joined(Xs, Ys, Either) :- gaps(Xs, NotXs), gaps(Ys, NotYs), common(NotXs, NotYs, Neither), gaps(Neither, Either).

image(Domain, Sign, Shift, Image) :-
    maplist(moved(Sign, Shift), Domain, Moved),
    (   Sign > 0 -> Image = Moved ; reverse(Moved, Image) ).

moved(Sign, Shift, A-B, Interval) :- end(A, Sign, Shift, C), end(B, Sign, Shift, D), ( Sign > 0 -> Interval = C-D ; Interval = D-C ).

end(End, Sign, Shift, Moved) :-
    (   integer(End) -> Moved is Sign * End + Shift ; Sign > 0 -> Moved = End ; End == inf -> Moved = sup ; Moved = inf ).

size([], 0).
size([Low-High|Rest], Size) :-
    size(Rest, More),
    (   integer(Low), integer(High), integer(More) -> Size is More + High - Low + 1 ; Size = sup ).
