/*  Summing up the solutions of a goal.  */

:- module('$aggregate', [aggregate_all/3, aggregate_all/4, aggregate/3, aggregate/4]).
:- meta_predicate aggregate_all(?, 0, -), aggregate_all(?, ?, 0, -), aggregate(?, ^, -), aggregate(?, ?, ^, -).

%!  aggregate_all(+Operation, :Goal, -Result) is semidet.
%!  aggregate_all(+Operation, ?Discriminator, :Goal, -Result) is semidet.
%   Result sums up the solutions of Goal by count, sum(E), bag(E), set(E), max(E), min(E),
%   max(E, Witness) or min(E, Witness), or by a compound of several of these. Solutions that
%   agree in the discriminator and the operation count once.
aggregate_all(Operation, _, _) :- var(Operation), !, instantiation_error(Operation).
aggregate_all(count, Goal, Count) :- !,
    '$counter'(Counter),
    (   call(Goal), '$count'(Counter, _), fail
    ;   arg(1, Counter, Count)
    ).
aggregate_all(Operation, Goal, Result) :-
    findall(Operation, Goal, Instances),
    summary(Operation, Instances, Result).

aggregate_all(Operation, Discriminator, Goal, Result) :-
    must_be(nonvar, Operation),
    findall(Discriminator-Operation, Goal, Pairs),
    sort(Pairs, Distinct),
    pairs_values(Distinct, Instances),
    summary(Operation, Instances, Result).

summary(count, Instances, Count) :- !, length(Instances, Count).
summary(count(_), Instances, Count) :- !, length(Instances, Count).
summary(sum(_), Instances, Sum) :- !, sum(Instances, 0, Sum).
summary(bag(_), Instances, Bag) :- !, column(Instances, 1, Bag).
summary(set(_), Instances, Set) :- !, column(Instances, 1, Bag), sort(Bag, Set).
summary(max(_), Instances, Max) :- !, best(Instances, >, max(Max)).
summary(min(_), Instances, Min) :- !, best(Instances, <, min(Min)).
summary(max(_, _), Instances, Max) :- !, best(Instances, >, Max).
summary(min(_, _), Instances, Min) :- !, best(Instances, <, Min).
summary(Operations, Instances, Results) :-
    (   compound(Operations) -> Operations =.. [Name|Parts] ; type_error(aggregate_template, Operations) ),
    summaries(Parts, 1, Instances, Values),
    Results =.. [Name|Values].

summaries([], _, _, []).
summaries([Operation|Operations], N, Instances, [Value|Values]) :-
    must_be(callable, Operation),
    column(Instances, N, Column),
    summary(Operation, Column, Value),
    Next is N + 1,
    summaries(Operations, Next, Instances, Values).

column([], _, []).
column([Term|Terms], N, [Arg|Args]) :- arg(N, Term, Arg), column(Terms, N, Args).

sum([], Sum, Sum).
sum([sum(X)|Xs], Before, Sum) :- After is Before + X, sum(Xs, After, Sum).

best([First|Instances], Order, Best) :- scored(First, Scored), best(Instances, Order, Scored, Best).

best([], _, Best, Best).
best([Instance|Instances], Order, Leader, Best) :-
    scored(Instance, Scored),
    arg(1, Scored, New),
    arg(1, Leader, Old),
    (   compare(Order, New, Old) -> best(Instances, Order, Scored, Best) ; best(Instances, Order, Leader, Best) ).

% A score that is not arithmetic counts in the standard order.
scored(Instance, Scored) :-
    arg(1, Instance, Score),
    (   \+ number(Score), catch(Value is Score, error(_, _), fail)
    ->  Instance =.. [Name, _|Witness], Scored =.. [Name, Value|Witness]
    ;   Scored = Instance
    ).

%!  aggregate(+Operation, :Goal, -Result) is nondet.
%!  aggregate(+Operation, ?Discriminator, :Goal, -Result) is nondet.
%   As aggregate_all, for each value of the free variables of Goal.
aggregate(Operation, Goal, Result) :-
    must_be(callable, Operation),
    bagof(Operation, Goal, Instances),
    summary(Operation, Instances, Result).

aggregate(Operation, Discriminator, Goal, Result) :-
    must_be(callable, Operation),
    setof(Discriminator-Operation, Goal, Pairs),
    pairs_values(Pairs, Instances),
    summary(Operation, Instances, Result).
