/*  The attributes of a microRTS state. See attributes.pl for what a theory defines.

    The facts of a state:

      unit(Id, Type, Owner, X, Y)     Type is in lower case; a resource's owner is -1
      hit_points(Id, N)
      carries(Id, N)                  the resources that a unit holds
      idle(Id)                        the unit's last order has run its course
      range(Type, N)                  how far a type that can attack reaches
      resources(Player, N)
      size(Width, Height)
      tile(X, Y, m)                   a wall

    The orders are wait(Cycles), move(Way), harvest(Way), return(Way), produce(Way, Type) and
    attack(X, Y).
*/

:- dynamic unit/5, hit_points/2, carries/2, idle/1, range/2, resources/2, size/2, tile/3.

action(Action) :- watched(Player), does(Player, Unit, Order), own(Unit, Type), summary(Order, Type, Action).

summary(move(_), Type, move(Type)).
summary(harvest(_), _, harvest).
summary(return(_), _, return).
summary(produce(_, Product), _, produce(Product)).
summary(attack(_, _), Type, attack(Type)).

attribute(owns(Type)) :- own(_, Type).
attribute(owns_several(Type)) :- own(One, Type), own(Other, Type), One \== Other.
attribute(saved(N)) :- watched(Player), resources(Player, Saved), N is min(Saved, 6).
attribute(advanced(Type)) :-
    own(Unit, Type), own(Home, base), size(Width, _), distance(Unit, Home, Far), 2 * Far > Width.

context(free(Type)) :- free(_, Type).
context(can_strike(Type)) :- free(Unit, Type), in_range(Unit, Type).
context(can_advance(Type)) :- free(Unit, Type), range(Type, _), \+ in_range(Unit, Type).
context(can_harvest) :- free(Unit, worker), carries(Unit, 0), beside(Unit, _, resource).
context(can_return) :-
    free(Unit, worker), \+ carries(Unit, 0), own(Home, base), beside(Unit, Home, base).

position(X, Y) :- watched(Player), does(Player, Unit, move(_)), unit(Unit, _, _, X, Y).

own(Unit, Type) :- watched(Player), unit(Unit, Type, Player, _, _).

free(Unit, Type) :- own(Unit, Type), idle(Unit).

beside(Unit, Other, Type) :- unit(Other, Type, _, _, _), distance(Unit, Other, 1).

in_range(Unit, Type) :-
    range(Type, Range), unit(Unit, _, Player, X, Y),
    unit(_, _, Owner, EnemyX, EnemyY), Owner >= 0, Owner \== Player,
    (X - EnemyX) * (X - EnemyX) + (Y - EnemyY) * (Y - EnemyY) =< Range * Range.

distance(One, Other, Distance) :-
    unit(One, _, _, X1, Y1), unit(Other, _, _, X2, Y2), Distance is abs(X1 - X2) + abs(Y1 - Y2).
