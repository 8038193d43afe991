/*  The attributes of a state of any Darmok 2 game but BattleCity: what the player owns and orders.
    See attributes.pl for what a theory defines, and battlecity.pl for the facts of a state.
*/

:- dynamic entity/5, field/3, tile/3.

action(order(Name)) :- watched(Player), does(Player, _, Order), functor(Order, Name, _).

attribute(owns(Type)) :- watched(Player), entity(_, Type, Player, _, _).
attribute(owns_several(Type)) :-
    watched(Player), entity(One, Type, Player, _, _), entity(Other, Type, Player, _, _), One \== Other.

position(X, Y) :- watched(Player), does(Player, Unit, _), entity(Unit, _, _, X, Y).
