/* How to experiment with care. The paper chooses at random, so --preset paper leaves this out.
   What it expects of a tile comes from the cases alone.

   Public: promise/2, omen/3, shunned/1, and one more method for allocate/1.
*/

:- table freeToExplore/0, intriguing/1, mayHelp/2, extrasCanHelp/0, bare/2, risky/1, assured/2.

preconditionForMethod(once(( freeToExplore, candidate(Place), intriguing(Place) )),
    methodForAction(allocate(_), actionSequence([assign(Place, experimentally, intriguing)]))).

%  A sure success is put off only if the citizen can go to it in the next turn.
freeToExplore :- review(1).
freeToExplore :- \+ replayable(-1, _, _).

%! intriguing(+Place) is semidet.
%  True if Place is worth a turn, however well the city is doing, for it may do good in two ways.
%  Experiments that risk no famine come first.
intriguing(Place) :-
    mayHelp(Place, One), mayHelp(Place, Other), One @< Other,
    \+ ( risky(Place), foremost(Safer), \+ risky(Safer) ).
intriguing(Place) :-
    extrasCanHelp,
    \+ risky(Place),
    mayHelp(Place, _),
    sees(Place, terrain(Terrain)),
    \+ metWith(Terrain, _, _).

mayHelp(Place, Extra) :- sees(Place, extra(Extra)), \+ barren(Extra).

extrasCanHelp :- fertile(_).

                /* The order of experiments */

%! promise(+Place, -Promise) is det.
%  True if the omens of Place add up to Promise. Plain unknown terrain has none.
promise(Place, Promise) :- aggregate_all(sum(Weight), omen(Place, _, Weight), Promise).

%! omen(+Place, ?Reason, -Weight) is nondet.
%  True if Reason speaks for trying Place, or against it if Weight is negative.
omen(Place, fertile(Extra), 30) :- sees(Place, extra(Extra)), fertile(Extra).
omen(Place, Reason, Weight) :-
    aggregate_all(min(Food), similarFailure(Place, _, Food, _), Least),
    Better is Least + 1,
    ( successful(Better) -> Reason = nearMiss, Weight = 10 ; Reason = farMiss, Weight = -10 ).
omen(Place, extra, 9) :- extrasCanHelp, once(mayHelp(Place, _)).
omen(Place, neverFailed, 5) :-
    sees(Place, terrain(Terrain)),
    once(metWith(Terrain, _, _)),
    \+ failedWith(terrain(Terrain)).

                /* Risk */

%! shunned(+Place) is semidet.
%  True if Place is not worth its risk. It may cause a famine that a known tile avoids, and either a
%  success is at hand or the cases give cause for fear. Short of that a risk is worth taking, for a
%  city that merely stays alive gains little. Nor is a nogood worth the loss of any food.
shunned(Place) :-
    risky(Place),
    mustFind(Need),
    aggregate_all(max(Known), ( incumbent(Known) ; free(Other), assured(Other, Known) ), Safe),
    Safe >= Need,
    ( successful(Safe) ; feared(Place, Need) ).
shunned(Place) :-
    incumbent(Present),
    nogood(Place, _),
    \+ ( assured(Place, Food), Food >= Present ).

%  A tile like Place fell short of Need, or Place is bare, and bare terrain has fallen short as
%  often as it has succeeded.
feared(Place, Need) :- similarFailure(Place, _, Food, _), Food < Need.
feared(Place, Need) :-
    \+ mayHelp(Place, _),
    \+ ( sees(Place, terrain(Terrain)), metWith(Terrain, Food, _), successful(Food) ),
    aggregate_all(count, ( bare(_, Little), Little < Need ), Bad),
    aggregate_all(count, ( bare(_, Much), successful(Much) ), Good),
    Bad >= max(1, Good).

bare(Terrain, Food) :-
    metWith(Terrain, Food, Features),
    \+ ( member(extra(Extra), Features), \+ barren(Extra) ).

metWith(Terrain, Food, Features) :- remembered(Food, Features), member(terrain(Terrain), Features).

risky(Place) :- mustFind(Need), \+ ( assured(Place, Food), Food >= Need ).

%  Place lacks no extra of a case that yielded Food, except any that is shown to make no difference.
assured(Place, Food) :-
    atLeast(Place, _, Food, Comparison),
    \+ ( member(lacks(extra(Extra)), Comparison), \+ contrast(Extra, _, _) ).
