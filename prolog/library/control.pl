/*  Calling goals under some condition: with a cleanup, a limit, a clock or a grammar.  */

:- module('$control',
          [ ignore/1, tnot/1, phrase/2, phrase/3, setup_call_cleanup/3, call_cleanup/2, catch_with_backtrace/3,
            assertion/1, call_with_time_limit/2, call_with_inference_limit/3, call_with_depth_limit/3, time/1,
            statistics/0, statistics/2, garbage_collect/0, halt/0, debug/1, debug/3, nodebug/1, debugging/1
          ]).
:- meta_predicate ignore(0), tnot(0), phrase(//, ?), phrase(//, ?, ?), setup_call_cleanup(0, 0, 0),
    call_cleanup(0, 0), catch_with_backtrace(0, ?, 0), assertion(0), call_with_time_limit(+, 0),
    call_with_inference_limit(0, +, -), call_with_depth_limit(0, +, -), time(0).

%!  ignore(:Goal) is det.
%   Calls Goal once, and succeeds anyway.
ignore(Goal) :- ( call(Goal) -> true ; true ).

%!  tnot(:Goal) is semidet.
%   Negates a tabled goal, which must not depend on the caller.
tnot(Goal) :- \+ Goal.

%!  phrase(:Body, ?List) is nondet.
%!  phrase(:Body, ?List, ?Rest) is nondet.
%   True if the grammar body Body describes List, or the part of it before Rest.
phrase(Body, List) :- phrase(Body, List, []).

phrase(Module:Body, List, Rest) :-
    list_or_variable(List),
    list_or_variable(Rest),
    (   var(Body) -> instantiation_error(Body)
    ;   callable(Body), \+ construct(Body) -> call(Module:Body, List, Rest)
    ;   grammar(Body, Module, List, Rest)
    ).

list_or_variable(List) :- ( ( var(List) ; List == [] ; List = [_|_] ) -> true ; type_error(list, List) ).

construct(Body) :- functor(Body, Name, Arity), construct(Name, Arity).

construct(',', 2).
construct(;, 2).
construct('|', 2).
construct(->, 2).
construct(*->, 2).
construct(\+, 1).
construct(:, 2).
construct(!, 0).
construct({}, _).
construct([], 0).
construct('[|]', 2).

grammar(Body, Module, List, Rest) :-
    dcg_translate_body(Body, From, To, Goal),
    From-To = List-Rest,
    call(Module:Goal).

%!  setup_call_cleanup(:Setup, :Goal, :Cleanup) is nondet.
%!  call_cleanup(:Goal, :Cleanup) is nondet.
%   Calls Setup once, then Goal, and Cleanup as soon as Goal can have no more solutions: when it
%   leaves no choice, fails, raises an error or is cut.
setup_call_cleanup(Setup, Goal, Cleanup) :- setup_call_catcher_cleanup(Setup, Goal, _, Cleanup).
call_cleanup(Goal, Cleanup) :- setup_call_catcher_cleanup(true, Goal, _, Cleanup).

%!  catch_with_backtrace(:Goal, ?Catcher, :Recovery) is nondet.
%   The same as catch/3.
catch_with_backtrace(Goal, Catcher, Recovery) :- catch(Goal, Catcher, Recovery).

%!  assertion(:Goal) is det.
%   Raises an error unless Goal succeeds.
assertion(Goal) :-
    (   \+ catch(Goal, Ball, assertion_error(Ball, Goal)) -> assertion_error(fail, Goal) ; true ).

assertion_error(Ball, _) :- memberchk(Ball, [time_limit_exceeded, inference_limit_exceeded]), !, throw(Ball).
assertion_error(Reason, Goal) :- throw(error(assertion_error(Reason, Goal), _)).

%!  call_with_time_limit(+Seconds, :Goal) is semidet.
%   Calls Goal once, and throws time_limit_exceeded if that takes longer than Seconds.
call_with_time_limit(Seconds, Goal) :-
    (   Seconds > 0 -> true ; throw(time_limit_exceeded) ),
    '$measure'(nanos, Now),
    Deadline is Now + truncate(min(Seconds, 1.0e9) * 1.0e9),
    setup_call_cleanup(advance_deadline(Deadline, Outer), once(Goal), '$deadline'(_, Outer)).

advance_deadline(Deadline, Outer) :-
    '$deadline'(Outer, Deadline),
    (   integer(Outer), Outer < Deadline -> '$deadline'(_, Outer) ; true ).

%!  call_with_inference_limit(:Goal, +Limit, -Result) is nondet.
%   Calls Goal, allowing it Limit calls of predicates for each solution. Result is ! if Goal leaves
%   no choice, true if it does, or inference_limit_exceeded.
call_with_inference_limit(Goal, Limit, Result) :-
    must_be(nonneg, Limit),
    '$inference_limit'(Outer, same),
    catch(counted(Goal, Limit, Outer, Outcome), Ball, stopped(Ball, Outer, Outcome)),
    Result = Outcome.

counted(Goal, Limit, Outer, Outcome) :-
    functor(Mine, limit, 1),
    (   allow(Limit, Outer, Mine) ; '$inference_limit'(_, Outer), fail ),
    prolog_current_choice(Before),
    call(Goal),
    '$measure'(inferences, Now),
    prolog_current_choice(After),
    '$inference_limit'(_, Outer),
    arg(1, Mine, Most),
    (   Now > Most -> throw(inference_limit_exceeded)
    ;   Before =:= After -> !, Outcome = !
    ;   ( Outcome = true ; allow(Limit, Outer, Mine), fail )
    ).

% The four calls that keep the count are not charged to the goal.
allow(Limit, Outer, Mine) :-
    '$measure'(inferences, Now),
    Most is min(Outer, Now + Limit + 5),
    nb_setarg(1, Mine, Most),
    '$inference_limit'(_, Most).

stopped(Ball, Outer, Ball) :-
    '$inference_limit'(_, Outer),
    '$measure'(inferences, Now),
    (   Ball == inference_limit_exceeded, Now =< Outer -> true ; throw(Ball) ).

%!  call_with_depth_limit(:Goal, +Limit, -Result) is nondet.
%   Calls Goal, failing each call that lies deeper than Limit. Result is the greatest depth that was
%   reached, or depth_limit_exceeded if there is no more solution and some call lay too deep.
call_with_depth_limit(Module:Goal, Limit, Result) :-
    must_be(nonneg, Limit),
    functor(Deepest, deepest, 1),
    nb_setarg(1, Deepest, 0),
    (   alone(Goal, Module, 1, Limit-Deepest),
        arg(1, Deepest, Reached),
        Result is max(1, Reached),
        nb_setarg(1, Deepest, 0)
    ;   arg(1, Deepest, Reached), Reached > Limit, Result = depth_limit_exceeded
    ).

alone(Goal, M, D, L) :- prolog_current_choice(Cut), within(Goal, M, D, L, Cut).

within(Goal, _, _, _, _) :- var(Goal), !, instantiation_error(Goal).
within(true, _, _, _, _) :- !.
within(!, _, _, _, Cut) :- !, prolog_cut_to(Cut).
within(M:Goal, _, D, L, Cut) :- !, within(Goal, M, D, L, Cut).
within((A, B), M, D, L, Cut) :- !, within(A, M, D, L, Cut), within(B, M, D, L, Cut).
within((If -> A ; B), M, D, L, Cut) :- !, ( alone(If, M, D, L) -> within(A, M, D, L, Cut) ; within(B, M, D, L, Cut) ).
within((If *-> A ; B), M, D, L, Cut) :- !, ( alone(If, M, D, L) *-> within(A, M, D, L, Cut) ; within(B, M, D, L, Cut) ).
within((A ; B), M, D, L, Cut) :- !, ( within(A, M, D, L, Cut) ; within(B, M, D, L, Cut) ).
within((If -> A), M, D, L, Cut) :- !, within((If -> A ; fail), M, D, L, Cut).
within(\+ Goal, M, D, L, _) :- !, \+ alone(Goal, M, D, L).
within(Goal, M, Depth, Limit-Deepest, _) :-
    (   arg(1, Deepest, Reached), Depth > Reached -> nb_setarg(1, Deepest, Depth) ; true ),
    Depth =< Limit,
    Inner is Depth + 1,
    step(Goal, M, Inner, Limit-Deepest).

step(Goal, M, D, L) :- Goal =.. [call, Closure|Extra], !, extended(Closure, Extra, Full), alone(Full, M, D, L).
step(once(Goal), M, D, L) :- !, once(alone(Goal, M, D, L)).
step(forall(If, Then), M, D, L) :- !, alone(\+ (If, \+ Then), M, D, L).
step(findall(X, Goal, Xs), M, D, L) :- !, findall(X, alone(Goal, M, D, L), Xs).
step(catch(Goal, Ball, Recovery), M, D, L) :- !, catch(alone(Goal, M, D, L), Ball, alone(Recovery, M, D, L)).
step(Goal, M, D, L) :-
    '$stored_head'(M:Goal, Head), \+ '$tabled'(Head), !,
    prolog_current_choice(Cut),
    '$clause'(Head, Body, _),
    within(Body, user, D, L, Cut).
step(Goal, M, _, _) :- call(M:Goal).

extended(Closure, Extra, Goal) :-
    must_be(callable, Closure),
    (   Closure = M:Inner -> Goal = M:Full, extended(Inner, Extra, Full)
    ;   Closure =.. Parts, append(Parts, Extra, All), Goal =.. All
    ).

%!  time(:Goal) is nondet.
%   Calls Goal, and reports on standard error what each solution cost.
time(Goal) :-
    functor(Start, start, 1),
    (   restart(Start) ; report(Start), fail ),
    prolog_current_choice(Before),
    call(Goal),
    prolog_current_choice(After),
    report(Start),
    (   Before =:= After -> ! ; ( true ; restart(Start), fail ) ).

restart(Start) :- Seconds is cputime, '$measure'(inferences, Count), nb_setarg(1, Start, Count-Seconds).

report(start(Before-Seconds)) :-
    '$measure'(inferences, After),
    Count is After - Before,
    format(user_error, "% ~D inferences, ~3f s of CPU~n", [Count, cputime - Seconds]).

%!  statistics(+Key, -Value) is det.
%!  statistics is det.
%   The cputime in seconds, the inferences, or [Milliseconds, SinceLastAsked] of runtime or walltime.
statistics(Key, Value) :- must_be(atom, Key), ( statistic(Key, Found) -> Value = Found ; domain_error(key, Key) ).

statistics :- '$measure'(inferences, Count), format(user_error, "% ~D inferences, ~3f s of CPU~n", [Count, cputime]).

statistic(cputime, Seconds) :- Seconds is cputime.
statistic(process_cputime, Seconds) :- Seconds is cputime.
statistic(inferences, Count) :- '$measure'(inferences, Count).
statistic(runtime, Pair) :- Now is truncate(1000 * cputime), since('$runtime', Now, Pair).
statistic(walltime, Pair) :- '$measure'(uptime, Now), since('$walltime', Now, Pair).
statistic(real_time, Pair) :- Now is realtime, since('$real_time', Now, Pair).
statistic(memory, [Bytes, 0]) :- '$measure'(memory, Bytes).

since(Key, Now, [Now, Since]) :- flag(Key, Before, Now), Since is Now - Before.

%!  garbage_collect is det.
%   Does nothing: Java collects when it must.
garbage_collect.

%!  halt is det.
%   Leaves Kindred. halt/1 takes an exit status.
halt :- halt(0).

%!  debug(+Topic, +Format, +Arguments) is det.
%!  debug(+Topic) is det.
%!  nodebug(+Topic) is det.
%!  debugging(?Topic) is nondet.
%   Prints a message on standard error if its topic is on; turns a topic on; turns it off.
debug(Topic, Format, Arguments) :-
    (   debugging(Topic) -> format(user_error, "% ~@~n", [format(Format, Arguments)]) ; true ).

debug(Topic) :- topics(Topics), nb_setval('$topics', [Topic|Topics]).
nodebug(Topic) :- topics(Topics), delete(Topics, Topic, Rest), nb_setval('$topics', Rest).
debugging(Topic) :- topics(Topics), member(Topic, Topics).

topics(Topics) :- ( nb_current('$topics', Found) -> Topics = Found ; Topics = [] ).
