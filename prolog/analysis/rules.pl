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
*/

:- dynamic role/1, fact/1, initially/1, rule/2, body/2, premise/3.
:- table defines/2, reads/2, restsOn/2, needs/2, typed/3.

%! defines(?Rule, ?Topic) is nondet.
%  True if Rule concludes Topic: next(Predicate), legal(Action) or relation(Predicate).
defines(Rule, Topic) :- rule(Rule, Head), headTopic(Head, Topic).

headTopic(next(Fluent), next(P)) :- nameOf(Fluent, P).
headTopic(legal(_, Move), legal(Action)) :- nameOf(Move, Action).
headTopic(Head, relation(P)) :- Head \= next(_), nameOf(Head, P).

%! reads(?Rule, ?Topic) is nondet.
%  True if Rule's body tests Topic: fluent(Predicate), action(Action) or relation(Predicate).
reads(Rule, Topic) :- premise(Rule, _, Atom), premiseTopic(Atom, Topic).

premiseTopic(true(Fluent), fluent(P)) :- nameOf(Fluent, P).
premiseTopic(does(_, Move), action(Action)) :- nameOf(Move, Action).
premiseTopic(does(_, var(_)), action(Action)) :- action(Action).
premiseTopic(Atom, relation(P)) :- Atom \= true(_), Atom \= does(_, _), nameOf(Atom, P).

%! restsOn(+Rule, ?Other) is nondet.
%  True if Other is Rule, or may take part in a proof of Rule's body.
restsOn(Rule, Rule).
restsOn(Rule, Other) :- restsOn(Rule, Between), calls(Between, Other).

calls(Rule, Other) :- reads(Rule, relation(P)), defines(Other, relation(P)).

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
