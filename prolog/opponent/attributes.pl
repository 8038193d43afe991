/*  What is seen of a player in one state of a trace: the part that all games share.

    Each game's theory, and any that is given with --theory, adds clauses to these:

      action(A)          the watched player does A in this state
      attribute(A)       A is true of this state; FOIL learns what predicts it in the next one
      context(A)         A is true of this state; rules may test it, but it is not predicted
      measure(Name, N)   a number that rules may compare with thresholds
      relational(F/N)    rules may have variables for the arguments of attributes F(...)
      position(X, Y)     where the player is, for the report's routes
      noticed            this state is a step of the trace; the others are passed over

    They are defined from the facts of the state, which depend on the game, and from these:

      watched(Player)                 the player to watch
      time(T)                         the trace's own clock
      does(Player, Unit, Order)       an order that is given in this state
      did(A), did_before(A)           action/1 one step ago, and two
      rival_did(Order)                an order of another player since the last step
*/

:- dynamic watched/1, time/1, does/3, did/1, did_before/1, rival_did/1.
:- table action/1, attribute/1, context/1, measure/2, relational/1, position/2, noticed/0.

%! noticed is semidet.
%  True if the watched player acts in this state.
noticed :- action(_).

%! context(-Attribute) is nondet.
%  True if Attribute tells what the player has just done.
context(start) :- \+ did(_).
context(did(Action)) :- did(Action).
context(did_before(Action)) :- did_before(Action).
