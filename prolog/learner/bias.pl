/* The language of the model's clauses: what may explain a change.

   Public: relation/1, relation/2, bearsOn/2.

   A topic is next(Fact), or in a black box also legal(Move) or outcome(Result).

   To let clauses use a relation of your own, define it and declare it:

     relation(knightStep(+, +, -, -)).

   An argument marked + is given a value that the clause has found, one marked - may be left for the
   relation to find, and one marked # is a constant that the relation proposes. Arguments that share
   a variable, as in twice(+N, -N), are of one sort. The relation may read holds/1, does/1 and fact/1.
*/

:- dynamic spontaneous/1, saidBetter/1, plausibility/2, function/1, onlyAdds/1, ofType/4.
:- dynamic relation/1, relation/2, factView/2, phased/2, phaseOfFact/2.
:- table bearsOn/2.

%! bearsOn(?Source, +Topic) is semidet.
%  True if Source, which is fluent(P), action(A) or relation(P), may stand in a clause on Topic.
%  Open rules say which do. In a black box any may, but for the move in a clause on a state.
bearsOn(Source, Topic) :-
    \+ known(dependsOn(_, _)),
    Source \== fluent(anything),
    \+ ( Source = action(_), Topic \= next(_) ).
bearsOn(fluent(P), next(Fact)) :- actionOf(Fact, P).
bearsOn(Source, Topic) :-
    Topic =.. [Keyword, Form],
    ( actionOf(Form, Name) ; Name = anything ),
    Rules =.. [Keyword, Name],
    known(dependsOn(Rules, Found)),
    ( Source = Found ; Found = fluent(anything), Source = fluent(_) ).

%! usable(+Topic, -Mode, -Bits) is nondet.
%  True if a clause on Topic may call the relation declared as Mode, which costs Bits to name.
usable(_, Mode, 2) :- relation(Mode).
usable(Topic, Mode, Bits) :- relation(Mode, Bits), suits(Mode, Topic).

suits(Mode, Topic) :- functor(Mode, Name, Arity), \+ ( onlyFor(Name/Arity, Kind), \+ isOfKind(Topic, Kind) ).

%! onlyAdds(?Relation) is nondet.
%  True if Relation says where something comes to, and so explains no deletion.

%! extraBits(+P, -Bits) is nondet.
%  True if the world's own predicate or action P costs Bits more than others. The first answer counts.
extraBits(P, 3) :- saidBetter(P).
extraBits(_, 0).

%! protagonist(?Who) is nondet.
%  True if naming Who costs next to nothing.
protagonist(Who) :- known(player(Who)) ; known(avatar(Who)).

%! parameterBits(+Constant, -Bits) is semidet.
%  True if Constant costs Bits at an argument marked #: the more parts, and the larger, the more.
parameterBits(Constant, Bits) :- plausibility(Constant, Bits).
parameterBits(Constant, Bits) :- size(Constant, Size), Bits is 0.4 + Size.

size(Constant, Size) :- integer(Constant), Size is log(1 + abs(Constant)) / log(2).
size(Constant, 0.5) :- atomic(Constant), \+ integer(Constant).
size(Constant, Size) :-
    compound(Constant),
    findall(Part, ( partOf(Constant, _, Argument), size(Argument, Part) ), Parts),
    sum_list(Parts, Sum),
    Size is 0.3 + Sum / 2.

%! changePhase(+Topic, -Phase) is nondet.
%! relationPhase(+Relation, -Phase) is nondet.
%  A move's changes are worked out in phases 0 to 2. A relation that reads after/1 may explain only
%  the changes of its own phase or a later one, and reads only those of earlier ones. The first
%  answer counts.
changePhase(next(Fact), Phase) :- phaseOfFact(Fact, Phase).
changePhase(next(_), 2).
changePhase(_, 0).

relationPhase(Relation, Phase) :- phased(Relation, Phase).
relationPhase(_, 2).
