/*  The maps and the scripted players of Kindred's own BattleCity. A file that is given to
    opponent record with --theory may add more of both.
*/

:- dynamic map/2, script/4, habit/2.

%! map(?Name, ?Rows) is nondet.
%  A character is a block of two by two tiles: m metal, b brick, w water, 1 and 2 the tanks, and
%  A and B their bases. The script plays tank 1.
map(simple, ['mmmmmmmmmmm',
             'm.........m',
             'm....b....m',
             'mbb..b..bbm',
             'mAb1.b.2bBm',
             'mbb..b..bbm',
             'm....b....m',
             'm.........m',
             'mmmmmmmmmmm']).
map(complex, ['mmmmmmmmmmmmmmm',
              'm....b.w.b....m',
              'm....b...b....m',
              'mbb1.b.w.b..bbm',
              'mAb....w....bBm',
              'mbb..b.w.b.2bbm',
              'm....b...b....m',
              'm....b.w.b....m',
              'mmmmmmmmmmmmmmm']).

%! script(?Map, ?Strategy, ?Route, ?Way) is nondet.
%  The player drives to each block X-Y of Route, shooting through any brick, then faces Way and
%  fires until the base falls.
script(simple, 'Right', [3-4], right).
script(simple, 'DownRightUp', [3-7, 9-7], up).
script(simple, 'UpRightDown', [3-1, 9-1], down).
script(complex, 'Across', [3-4], right).
script(complex, 'Down', [3-6, 13-6], up).
script(complex, 'Up', [3-2, 13-2], down).

%! habit(?Name, ?Chance) is nondet.
%  How often, when it could act, a scripted player waits, takes a step at random, and steps out of
%  the way of a bullet that is coming at it. The first clause for a name counts.
habit(hesitate, 0.2).
habit(stray, 0.08).
habit(dodge, 0.7).
