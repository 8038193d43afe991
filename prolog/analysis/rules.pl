/* The shape of a game's rules: what each rule defines, what it reads, and which things its
   variables stand for. Nothing here evaluates a rule.

   Public: defines/2, reads/2, restsOn/2, needs/2, typed/3, and the term helpers at the end.

   The game arrives as ground facts, with each variable written var(N):
     role(Role)                 the one player
     fact(Fact)                 a plain fact
     initially(Fluent)          a fact of the initial state
     rule(Rule, Head)           Rule is a number
     body(Rule, Literals)       its body, as written
     premise(Rule, Sign, Atom)  Sign is pos, neg (under `not`) or alt (inside `or`)
     convention(Fact)           what the lens found, once it has rewritten the game
*/

:- dynamic role/1, fact/1, initially/1, rule/2, body/2, premise/3, convention/1.
:- table defines/2, reads/2, restsOn/2, needs/2, typed/3.

%! defines(?Rule, ?Topic) is nondet.
%  True if Rule concludes Topic: next(Predicate), legal(Action) or relation(Predicate).
defines(Rule, Topic) :- rule(Rule, Head), headTopic(Head, Topic).
defines(Rule, legal(Action)) :- rule(Rule, legal(_, Move)), moveValue(Rule, Move, Form), nameOf(Form, Action).

headTopic(next(Fluent), next(P)) :- nameOf(Fluent, P).

headTopic(Head, relation(P)) :- Head \= next(_), nameOf(Head, P).

%! reads(?Rule, ?Topic) is nondet.
%  True if Rule's body tests Topic: fluent(Predicate), action(Action) or relation(Predicate).
reads(Rule, Topic) :- premise(Rule, _, Atom), premiseTopic(Atom, Topic).
reads(Rule, action(Action)) :- premise(Rule, _, does(_, Move)), actionOf(Rule, Move, Action).

premiseTopic(true(Fluent), fluent(P)) :- nameOf(Fluent, P).

premiseTopic(Atom, relation(P)) :- Atom \= true(_), Atom \= does(_, _), nameOf(Atom, P).

%! actionOf(+Rule, +Move, ?Action) is nondet.
%  True if Move, which Rule tests, may be a move of Action.
actionOf(Rule, Move, Action) :- moveValue(Rule, Move, Form), nameOf(Form, Action).
actionOf(Rule, Move, Action) :- Move = var(_), \+ moveValue(Rule, Move, _), action(Action).

moveValue(_, Move, Move) :- Move \= var(_).
moveValue(Rule, Move, Value) :- Move = var(_), valueOf(Rule, Move, Value).

%! valueOf(+Rule, +Var, ?Value) is nondet.
%  True if a fact or a rule's head writes Value where a premise of Rule has Var.
valueOf(Rule, Var, Value) :-
    premise(Rule, pos, Atom),
    argument(Atom, I, Var),
    nameOf(Atom, P),
    (   staticFact(P, Fact), arg(I, Fact, Value)
    ;   P \= legal, concludes(P, Below, Head), arg(I, Head, Inner),
        ( Inner = var(_), valueOf(Below, Inner, Value) ; Inner \= var(_), Value = Inner )
    ).

concludes(P, Rule, Head) :- rule(Rule, Head), nameOf(Head, P).

%! restsOn(+Rule, ?Other) is nondet.
%  True if Other is Rule, or may take part in a proof of Rule's body.
restsOn(Rule, Rule).
restsOn(Rule, Other) :- restsOn(Rule, Between), calls(Between, Other).

calls(Rule, Other) :- premise(Rule, _, Atom), premiseTopic(Atom, relation(P)), concludes(P, Other, _).

%! underlies(+Topic, ?Rule) is nondet.
%  True if Rule may take part in a proof of Topic.
underlies(Topic, Rule) :- defines(Rule, Topic).
underlies(Topic, Rule) :- underlies(Topic, Above), calls(Above, Rule).

%! needs(+Topic, ?Needed) is nondet.
%  True if Topic depends on Needed within one turn.
needs(Topic, Needed) :- underlies(Topic, Rule), reads(Rule, Needed).

%! typed(+Rule, +Argument, ?Thing) is nondet.
%  True if Argument is Thing, or is a variable that Rule restricts to a type that Thing has.
typed(_, Thing, Thing) :- located(Thing).
typed(Rule, Var, Thing) :-
    Var = var(_),
    premise(Rule, pos, Atom),
    restricts(Atom, Var, Thing),
    \+ rulesOut(Rule, Var, Thing).

restricts(Atom, Var, Thing) :- describes(Atom, Var, Thing).
restricts(Atom, Var, Thing) :-
    argument(Atom, I, Var),
    nameOf(Atom, P),
    defines(Rule, relation(P)),
    rule(Rule, Head),
    fits(Atom, Head),
    arg(I, Head, Inner),
    typed(Rule, Inner, Thing).

describes(Atom, Var, Thing) :-
    typeTest(Atom, Test),
    argument(Test, I, Var),
    nameOf(Test, P),
    description(P, Thing, Fact),
    fits(Test, Fact),
    arg(I, Fact, Thing).

typeTest(true(Fluent), Fluent).
typeTest(Atom, Atom) :- Atom \= true(_).

%! rulesOut(+Rule, +Var, +Thing) is semidet.
%  True if a plain type test in Rule keeps Var from being Thing.
rulesOut(Rule, Var, Thing) :-
    premise(Rule, pos, Atom),
    typeTest(Atom, Test),
    argument(Test, _, Var),
    nameOf(Test, P),
    ( attributePred(P) ; Atom \= true(_), P \= does, P \= distinct, \+ defines(_, relation(P)) ),
    \+ describes(Atom, Var, Thing).

%! nameOf(+Term, -Name) is semidet.
%  True if Term is not a variable and has the functor Name.
nameOf(Term, Name) :- Term \= var(_), functor(Term, Name, _).

%! argument(+Term, ?Index, ?Argument) is nondet.
argument(Term, I, Argument) :-
    Term \= var(_),
    functor(Term, _, Arity),
    between(1, Arity, I),
    arg(I, Term, Argument).

%! mentions(+Term, ?Part) is nondet.
%  True if Part is Term or occurs inside it.
mentions(Term, Term).
mentions(Term, Part) :- argument(Term, _, Argument), mentions(Argument, Part).

%! fits(+Pattern, +Term) is semidet.
%  True if the two have one functor, and agree wherever neither has a variable.
fits(Pattern, Term) :-
    functor(Pattern, Name, Arity),
    functor(Term, Name, Arity),
    \+ ( between(1, Arity, I), arg(I, Pattern, A), arg(I, Term, B),
         A \= B, A \= var(_), B \= var(_) ).

%! replaced(+Old, +New, +Term, -Result) is det.
%  True if Result is Term with New in the place of every Old.
replaced(Old, New, Old, New).
replaced(Old, New, Term, Result) :-
    Term \= Old,
    Term =.. [Name|Arguments],
    replacedAll(Old, New, Arguments, Results),
    Result =.. [Name|Results].

replacedAll(_, _, [], []).
replacedAll(Old, New, [Term|Terms], [Result|Results]) :-
    replaced(Old, New, Term, Result),
    replacedAll(Old, New, Terms, Results).
