% Prints what a goal does on one line, in the same way in Kindred and in SWI-Prolog.
report(Text) :-
    catch(( term_string(Goal, Text),
            with_output_to(string(Printed), findall(Goal, limit(40, Goal), Answers)),
            Outcome = Answers-Printed
          ),
          Ball,
          ( Ball = error(Formal, _) -> formal(Formal, Outcome) ; Outcome = thrown(Ball) )),
    \+ \+ ( numbervars(Outcome, 0, _), writeq(Outcome), nl ).

formal(syntax_error(_), syntax_error) :- !.
formal(Formal, Formal).
