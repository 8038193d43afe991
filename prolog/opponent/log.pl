/*  The default attributes of a CSV or JSON Lines log, and of a match that game play saved.
    See attributes.pl for what a theory defines.

    The facts of a state:

      value(Column, Value)
      about(Column, N)        a number's value, rounded to one significant digit
      fact(F)                 one of the row's facts, or a fact that is true in the match
*/

:- dynamic value/2, about/2, fact/1.

action(Action) :- watched(Player), does(Player, _, Action).

attribute(Column = Value) :- value(Column, Value), \+ number(Value).
attribute(about(Column, N)) :- about(Column, N).
attribute(Fact) :- fact(Fact).

context(rival_did(Action)) :- rival_did(Action).

measure(Column, N) :- value(Column, N), number(N).

relational(Name/Arity) :- fact(Fact), functor(Fact, Name, Arity), Arity > 0.

position(X, Y) :- measure(x, X), measure(y, Y).
