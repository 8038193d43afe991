/*  Terms, numbers and errors, after SWI-Prolog's built-in predicates and library(error).

    A program's own definition of any of these takes its place, and does not disturb the others.
*/

%!  \=@=(@X, @Y) is semidet.
%   True if X and Y differ in more than the names of their variables.
X \=@= Y :- \+ X =@= Y.

%!  dif(@X, @Y) is semidet.
%   True if X and Y cannot be unified. It is an error if that is not yet decided.
dif(X, Y) :- X \== Y, ( X \= Y -> true ; throw(error(instantiation_error, context(dif/2, _))) ).

%!  succ(?X, ?Y) is semidet.
%   True if Y is X + 1, and neither is negative.
succ(X, Y) :- ( var(X) -> must_be(nonneg, Y), Y > 0, X is Y - 1 ; must_be(nonneg, X), Y is X + 1 ).

%!  plus(?X, ?Y, ?Z) is det.
%   True if Z is X + Y. Two of them must be known.
plus(X, Y, Z) :- ( var(X) -> X is Z - Y ; var(Y) -> Y is Z - X ; Z is X + Y ).

%!  random_between(+Low, +High, -N) is semidet.
%!  random_member(-X, +List) is semidet.
%!  random_permutation(+List, -Shuffled) is det.
%!  set_random(+Seed) is det.
%   Choices by chance, which repeat from run to run until set_random(seed(N)) changes them.
random_between(Low, High, N) :- Low =< High, random(R), N is Low + truncate(R * (High - Low + 1)).
random_member(X, List) :- length(List, Length), random_between(1, Length, N), nth1(N, List, X).
random_permutation(List, Shuffled) :-
    map_list_to_pairs([_, R]>>random(R), List, Pairs), keysort(Pairs, Sorted), pairs_values(Sorted, Shuffled).
set_random(seed(N)) :- '$seed'(N).

%!  must_be(+Type, @X) is det.
%   Raises an error unless X is an atom, atomic, boolean, callable, compound, integer, list, nonneg,
%   number or positive_integer, as Type says.
must_be(_, X) :- var(X), !, instantiation_error(X).
must_be(Type, X) :- '$has_type'(Type, X), !.
must_be(Type, X) :- type_error(Type, X).

'$has_type'(nonneg, X) :- !, integer(X), X >= 0.
'$has_type'(positive_integer, X) :- !, integer(X), X > 0.
'$has_type'(boolean, X) :- !, memberchk(X, [true, false]).
'$has_type'(list, X) :- !, is_list(X).
'$has_type'(Test, X) :- call(Test, X).

%!  instantiation_error(+Culprit).
%!  type_error(+Type, +Culprit).
%!  domain_error(+Domain, +Culprit).
%!  existence_error(+Kind, +Culprit).
%   Raise the standard errors.
instantiation_error(_) :- throw(error(instantiation_error, _)).
type_error(Type, X) :- throw(error(type_error(Type, X), _)).
domain_error(Domain, X) :- throw(error(domain_error(Domain, X), _)).
existence_error(Kind, X) :- throw(error(existence_error(Kind, X), _)).
