/* The forms of beliefs. A saved game is checked against these, so that loading one can neither
   break the learner nor bring in a goal that runs code.

   Public: wellFormed/1.
*/

%! wellFormed(+Belief) is semidet.
%  True if Belief, with each variable written var(N), has a form that the learner writes or wrote.
wellFormed((Head :- Body)) :-
    member(Head, [adds(_, _), deletes(_, _), replaces(_, _), legal(_), outcome(_)]),
    isBody(Body).
wellFormed(frequency(Clause, Right, Tried)) :- wellFormed(Clause), integer(Right), integer(Tried).
wellFormed(preconditionForMethod(If, methodForAction(Task, actionSequence([runSequence(Steps)])))) :-
    isBody(If),
    is_list(Steps),
    forall(member(Step, [Task|Steps]), isTask(Step)).
wellFormed(goalOrder(true(_), true(_), If)) :- isBody(If).
wellFormed(Fact) :-
    member(Fact, [affords(_, _, _, Changes), affordsWhen(_, _, _, Changes), actionEffect(_, _, _, _, Changes),
                  harms(_, _, _, _, Changes), drifts(_, _, Changes)]),
    is_list(Changes).
wellFormed(Fact) :-
    member(Fact, [actionReach(_, _), actionRange(_, _), movesBy(_, _, _), threat(_), hazard(_), obstacle(_),
                  exposure(_, _), heading(_, _, _), wallBetween(_, _), blockedBy(_),
                  nogood(_, _, _), openQuestion(_)]).
wellFormed(outline(Fact)) :- compound(Fact), forall(sub_term(Part, Fact), \+ isMisshapen(Part)).

% A form has a place for each gap in its template, and only a move has more.
isMisshapen(Form) :-
    Form =.. [Kind, Template, Count],
    memberchk(Kind, [fluent, static, move]),
    aggregate_all(count, partOf(Template, _, anything), Gaps),
    \+ ( integer(Count), ( Kind == move -> Most is Gaps + 8 ; Most = Gaps ), between(Gaps, Most, Count) ).
isMisshapen(place(Form, Number)) :- \+ isPlaceOf(Form, Number).
isMisshapen(Effect) :-
    member(Effect, [alwaysAdds(Action, Form, Objects), alwaysDeletes(Action, Form, Objects)]),
    \+ ( Action = move(_, _), Form = fluent(_, Count), is_list(Objects), length(Objects, Count),
         maplist(isPlaceOf(Action), Objects) ).

isPlaceOf(Form, Number) :- Form =.. [_, _, Count], integer(Count), integer(Number), between(1, Count, Number).

isTask(Task) :-
    member(Task, [winGame(_), achieve(_), doAction(_), prepareFor(_), gotoLocationOf(_, _), gotoLocation(_, _)]).

isBody(Body) :- forall(goalIn(Body, Goal), isGoal(Goal)).

isGoal(\+ Body) :- isBody(Body).
isGoal(Goal) :- member(Goal, [true, holds(_), does(_), after(_), fact(_), conjunct(_), _ = _, _ \= _]).
isGoal(Goal) :-
    member(Goal, [position(_, _, _), enters(_), made(_), avatarAt(_, _), acquiredAs(_, _), takes(_, _)]).
isGoal(Goal) :-
    ( relation(Mode) ; relation(Mode, _) ),
    functor(Mode, Name, Arity),
    functor(Goal, Name, Arity).
