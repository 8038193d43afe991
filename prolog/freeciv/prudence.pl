/* How to experiment with care. The paper chooses at random, so --preset paper leaves this out.

   Public: promise/2, shunned/1, and one more method for allocate/1.
*/

%  A tile with two extras that may each do good is worth a turn, however well the city is doing.
preconditionForMethod(once(( candidate(Place), rich(Place) )),
    methodForAction(allocate(_), actionSequence([assign(Place, experimentally, rich)]))).

:- table rich/1.

rich(Place) :-
    sees(Place, extra(One)), sees(Place, extra(Other)), One @< Other,
    \+ barren(One), \+ barren(Other).

%! promise(+Place, -Promise) is semidet.
%  True if a tile on terrain that has failed, but with something new on it, is to be tried before
%  unknown terrain, which counts as 0, or after it. That depends on how narrowly the terrain failed.
promise(Place, Promise) :-
    aggregate_all(min(Food), similarFailure(Place, _, Food, _), Least),
    Better is Least + 1,
    ( successful(Better) -> Promise = 1 ; Promise = -1 ).

%! shunned(+Place) is semidet.
%  True if a tile like Place would have starved the last citizen, and another is known to be safe.
%  Unknown terrain is worth the risk, for a city that merely stays alive gains little.
shunned(Place) :-
    mustFind(Need),
    once(( similarFailure(Place, _, Feared, _), Feared < Need )),
    \+ ( atLeast(Place, _, Food, _), Food >= Need ),
    once(( ( worked(_, Safe) ; atLeast(_, _, Safe, _) ), Safe >= Need )).
