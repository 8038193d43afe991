% An HTN domain: getting somewhere on foot or by taxi.

distance(home, shop, 1).
distance(home, park, 8).

preconditionForMethod((holds(at(From)), distance(From, To, Miles), Miles =< 2),
    methodForAction(travel(To), actionSequence([walk(From, To)]))).
preconditionForMethod((holds(at(From)), distance(From, To, Fare)),
    methodForAction(travel(To), actionSequence([ride(From, To), pay(Fare)]))).

operator(walk(From, To), true, [at(From)], [at(To)]).
operator(ride(From, To), true, [at(From)], [at(To)]).
operator(pay(Fare), (holds(cash(Had)), Had >= Fare, Left is Had - Fare), [cash(Had)], [cash(Left)]).
