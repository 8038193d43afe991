/* What the learner is told of a world, and the little that it assumes before it plays.

   Public: presumed/1, presumedKey/2, inseparable/2, suspect/1, invariantFinding/1.

     known(Finding)       a finding of static analysis; a black box has none
     fact(Fact)           a fact that holds in every state
     signature(Form)      a predicate of the states, with a type for each argument
     moveSignature(Form)  the same for a move
     conjunct(Condition)  a conjunct of the goal, with each variable written var(N)
     initially(Fact)      a fact of the state in which the trial started
     carried(Fact)        something that was met in another world, in the terms of this one
     holds(Fact)          a fact of the state in question
     does(Move)           the move that is made there
     after(Fact)          a fact of the state that follows
*/

:- dynamic known/1, fact/1, signature/1, moveSignature/1, conjunct/1.
:- dynamic initially/1, carried/1, holds/1, does/1, after/1.
:- dynamic presumed/1, presumedKey/2, inseparable/2, materialised/1.
:- table suspect/1.

%! presumedKey(+Predicate, -Places) is nondet.
%  True if, until a state shows otherwise, no two facts of Predicate agree at the list of Places.
presumedKey(P/Arity, Places) :-
    known(quantityArgument(P, Value)),
    known(ggpArity(P, Arity)),
    findall(Place, ( between(1, Arity, Place), Place \== Value ), Places).

%! inseparable(+Predicate, -Places) is nondet.
%  True if a key of Predicate has all of the list of Places or none, as with the coordinates of a cell.
inseparable(P/Arity, Places) :-
    known(position(Fact, _, X, Y)),
    functor(Fact, P, Arity),
    findall(Place, ( partOf(Fact, Place, Part), ( Part == X ; Part == Y ) ), Places).

%! suspect(?Thing) is nondet.
%  True if nearness to Thing may cost something vital.
suspect(Thing) :- known(influencedBy(_, 'GameDistanceFn'(_, Thing))).

%! invariantFinding(?Finding) is nondet.
%  True if Finding holds whatever the order of arguments and rules: it is a sign of influence, or has no
%  number, variable or list.
invariantFinding(Finding) :- member(Finding, [mayAdd(_, _), mayDelete(_, _)]), known(Finding).
invariantFinding(Finding) :-
    known(Finding),
    \+ ( sub_term(Part, Finding), ( var(Part) ; number(Part) ; is_list(Part) ) ).

%! isVital(+Fact) is semidet.
%  True if Fact gives a quantity of the player's that ends the trial when it runs out.
isVital(Fact) :-
    known(vitalQuantity(Quantity)),
    Quantity =.. [_, P|Owner],
    Fact =.. [P|Arguments],
    append(Owner, [_], Arguments).

%! actionOf(+Move, -Action) is det.
%  True if Action is the name of Move. It serves for facts too.
actionOf(Move, Action) :- functor(Move, Action, _).

%! goalIn(+Body, ?Goal) is nondet.
%  True if Goal is one of the goals of a conjunction.
goalIn(Body, Goal) :- ( Body = (First, Rest) -> ( goalIn(First, Goal) ; goalIn(Rest, Goal) ) ; Goal = Body ).

%! partOf(+Term, ?Place, ?Part) is nondet.
%  True if Part is the argument of Term at Place.
partOf(Term, Place, Part) :-
    compound(Term),
    functor(Term, _, Arity),
    between(1, Arity, Place),
    arg(Place, Term, Part).
