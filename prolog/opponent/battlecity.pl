/*  The attributes of a BattleCity state. See attributes.pl for what a theory defines.

    The facts of a state:

      entity(Id, Type, Owner, X, Y)   X and Y are the top left tile; tanks and bases cover two by two
      field(Id, Name, Value)          any other field of an entity
      tile(X, Y, Kind)                b is brick, m metal and w water; a free tile has no fact
*/

:- dynamic entity/5, field/3, tile/3.

action(move(Way)) :- watched(Player), does(Player, _, move(Code)), way(Code, Way, _, _).
action(fire) :- watched(Player), does(Player, _, fire).

attribute(column(X)) :- position(X, _).
attribute(row(Y)) :- position(_, Y).
attribute(heading(Way)) :- heading(Way).
attribute(ahead(Thing)) :- ahead(Thing, _).
attribute(in_line_with_enemy_base) :-
    position(X, Y), object(enemy_base, BaseX, BaseY), ( X =:= BaseX ; Y =:= BaseY ).

context(touching(Thing)) :- ahead(Thing, 1).
context(enemy_near) :-
    position(X, Y), object(enemy, EnemyX, EnemyY), abs(X - EnemyX) + abs(Y - EnemyY) =< 5.
context(loaded) :- tank(Tank), field(Tank, next_shot_delay, 0).

position(X, Y) :- tank(Tank), entity(Tank, _, _, X, Y).

tank(Tank) :- watched(Player), entity(Tank, 'BCOPlayerTank', Player, _, _).

heading(Way) :- tank(Tank), field(Tank, direction, Code), way(Code, Way, _, _).

way(0, up, 0, -1).
way(1, right, 1, 0).
way(2, down, 0, 1).
way(3, left, -1, 0).

%! ahead(-Thing, ?Tiles) is nondet.
%  True if Thing is the first that a shot would meet, so many Tiles away.
ahead(Thing, Tiles) :-
    position(X, Y), heading(Way), way(_, Way, DX, DY), first(X, Y, DX, DY, 1, Thing, Found),
    Tiles = Found.

first(X0, Y0, DX, DY, Gone, Thing, Tiles) :-
    Gone =< 64, X is X0 + DX, Y is Y0 + DY,
    (   meets(X, Y, _)
    ->  meets(X, Y, Thing), Tiles = Gone
    ;   Further is Gone + 1, first(X, Y, DX, DY, Further, Thing, Tiles)
    ).

meets(X, Y, Thing) :-
    between(0, 1, I), between(0, 1, J), TileX is X + I, TileY is Y + J,
    tile(TileX, TileY, Kind), solid(Kind, Thing).
meets(X, Y, Thing) :-
    object(Thing, ThingX, ThingY), abs(X - ThingX) < 2, abs(Y - ThingY) < 2.

solid(b, brick).
solid(m, metal).

object(Thing, X, Y) :- watched(Player), entity(_, Type, Owner, X, Y), thing(Type, Owner, Player, Thing).

thing('BCOBase', Player, Player, own_base).
thing('BCOBase', Owner, Player, enemy_base) :- Owner \== Player.
thing('BCOPlayerTank', Owner, Player, enemy) :- Owner \== Player.
thing('BCOEnemyTank', _, _, enemy).
