/*  Calling goals, after SWI-Prolog's library(apply), library(yall) and control predicates.

    A program's own definition of any of these takes its place, and does not disturb the others.
*/

%!  maplist(:Goal, ?Xs) is nondet.
%!  maplist(:Goal, ?Xs, ?Ys) is nondet.
%!  maplist(:Goal, ?Xs, ?Ys, ?Zs) is nondet.
%!  maplist(:Goal, ?Ws, ?Xs, ?Ys, ?Zs) is nondet.
%   True if Goal holds of the first items of the lists, of the second items, and so on.
maplist(_, []).
maplist(G, [X|Xs]) :- call(G, X), maplist(G, Xs).
maplist(_, [], []).
maplist(G, [X|Xs], [Y|Ys]) :- call(G, X, Y), maplist(G, Xs, Ys).
maplist(_, [], [], []).
maplist(G, [X|Xs], [Y|Ys], [Z|Zs]) :- call(G, X, Y, Z), maplist(G, Xs, Ys, Zs).
maplist(_, [], [], [], []).
maplist(G, [W|Ws], [X|Xs], [Y|Ys], [Z|Zs]) :- call(G, W, X, Y, Z), maplist(G, Ws, Xs, Ys, Zs).

%!  foldl(:Goal, ?Xs, +Start, -End) is nondet.
%!  foldl(:Goal, ?Xs, ?Ys, +Start, -End) is nondet.
%   Takes Start to End through call(Goal, X, Before, After) for each item in turn.
foldl(_, [], End, End).
foldl(G, [X|Xs], Start, End) :- call(G, X, Start, Next), foldl(G, Xs, Next, End).
foldl(_, [], [], End, End).
foldl(G, [X|Xs], [Y|Ys], Start, End) :- call(G, X, Y, Start, Next), foldl(G, Xs, Ys, Next, End).

%!  partition(:Test, +List, -Passed, -Failed) is det.
%!  include(:Test, +List, -Passed) is det.
%!  exclude(:Test, +List, -Failed) is det.
%   True if the items of List that pass Test are Passed, and the others Failed.
partition(_, [], [], []).
partition(Test, [X|Xs], Passed, Failed) :-
    (   call(Test, X) -> Passed = [X|Yes], Failed = No
    ;   Passed = Yes, Failed = [X|No]
    ),
    partition(Test, Xs, Yes, No).
include(Test, List, Passed) :- partition(Test, List, Passed, _).
exclude(Test, List, Failed) :- partition(Test, List, _, Failed).

%!  convlist(:Goal, +List, -Results) is det.
%   As maplist/3, leaving out the items on which Goal fails.
convlist(_, [], []).
convlist(Goal, [X|Xs], Results) :-
    (   call(Goal, X, Y) -> Results = [Y|Ys] ; Results = Ys ),
    convlist(Goal, Xs, Ys).

%!  >>(+Parameters, :Body, ?X) is nondet.
%!  >>(+Parameters, :Body, ?X, ?Y) is nondet.
%!  >>(+Parameters, :Body, ?X, ?Y, ?Z) is nondet.
%!  >>(+Parameters, :Body, ?W, ?X, ?Y, ?Z) is nondet.
%   Calls a copy of the lambda [X, ...]>>Body. In Free/[X, ...]>>Body, Free is not copied.
>>(Ps, Body, X) :- '$lambda'(Ps, Body, [X]).
>>(Ps, Body, X, Y) :- '$lambda'(Ps, Body, [X, Y]).
>>(Ps, Body, X, Y, Z) :- '$lambda'(Ps, Body, [X, Y, Z]).
>>(Ps, Body, W, X, Y, Z) :- '$lambda'(Ps, Body, [W, X, Y, Z]).

'$lambda'(Written, Body, Arguments) :-
    (   Written = Free/Parameters -> true ; Parameters = Written ),
    copy_term(Free-Parameters-Body, Free-Bound-Copy),
    append(Bound, Extra, Arguments), !,
    Goal =.. [call, Copy|Extra],
    call(Goal).

%!  ^(?Variable, :Goal) is nondet.
%   Calls Goal. Inside bagof/3 and setof/3, the answers are not grouped by Variable.
_^Goal :- call(Goal).

%!  ignore(:Goal) is det.
%   Calls Goal once, and succeeds even if it fails.
ignore(Goal) :- ( call(Goal) -> true ; true ).

%!  apply(:Goal, +Arguments) is nondet.
%   Calls Goal with a list of further arguments.
apply(Goal, Arguments) :- Call =.. [call, Goal|Arguments], call(Call).

%!  tnot(:Goal) is semidet.
%   As \+, for the negation of a tabled goal. The program must be stratified.
tnot(Goal) :- \+ Goal.

%!  aggregate(+Operation, :Goal, -Result) is nondet.
%   As aggregate_all/3, with an answer for each binding of Goal's free variables, as in bagof/3.
aggregate(Operation, Goal, Result) :-
    bagof(Operation, Goal, Instances),
    copy_term(Operation, Each),
    aggregate_all(Each, member(Each, Instances), Result).

%!  repeat is multi.
%   Succeeds again and again.
repeat :- between(1, inf, _).

%!  findall(+Template, :Goal, -List, +Tail) is det.
%   As findall/3, where List ends in Tail.
findall(Template, Goal, List, Tail) :- findall(Template, Goal, Found), append(Found, Tail, List).

%!  setup_call_cleanup(:Setup, :Goal, :Cleanup) is semidet.
%!  call_cleanup(:Goal, :Cleanup) is semidet.
%   Calls Goal once, and then Cleanup, whether Goal succeeds, fails or throws.
setup_call_cleanup(Setup, Goal, Cleanup) :- once(Setup), call_cleanup(Goal, Cleanup).
call_cleanup(Goal, Cleanup) :-
    (   catch(Goal, Ball, (ignore(Cleanup), throw(Ball)))
    ->  ignore(Cleanup)
    ;   ignore(Cleanup), fail
    ).

%!  assertion(:Goal) is det.
%   Raises an error unless Goal holds.
assertion(Goal) :- ( \+ Goal -> throw(error(assertion_failed(Goal), _)) ; true ).

%!  phrase(:Body, ?List) is nondet.
%!  phrase(:Body, ?List, ?Rest) is nondet.
%   True if the grammar body describes List, or the part of it before Rest.
phrase(Body, List) :- phrase(Body, List, []).
phrase(Body, List, Rest) :-
    (   ( var(List) ; List = [] ; List = [_|_] ) -> true ; type_error(list, List) ),
    dcg_translate_body(Body, From, To, Goal),
    From-To = List-Rest,
    call(Goal).

%!  time(:Goal) is semidet.
%   Calls Goal once, and prints the processor time that it took.
time(Goal) :-
    statistics(cputime, Start),
    call_cleanup(Goal, (statistics(cputime, End), format(user_error, "% ~3f s~n", [End - Start]))).

%!  statistics(+Key, -Value) is det.
%   Gives the thread's processor time: cputime in seconds, or runtime as [Milliseconds, _].
statistics(Key, Value) :-
    '$cpu_millis'(Millis),
    (   Key == cputime -> Value is Millis / 1000.0
    ;   Key == runtime -> Value = [Millis, _]
    ;   domain_error(statistics_key, Key)
    ).

%!  halt is det.
%   Leaves the top level.
halt :- halt(0).
