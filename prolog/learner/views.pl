/* Re-representation (Yan, Forbus and Gentner 2003). One author writes (ripe ?p), and another
   (stage ?p ripe). A value that does the work of a name is therefore read as a predicate or an action
   of its own, called a view, before two worlds are matched by their outlines.

   Public: valueView/4, hasTooManyValues/1.

   Form is fluent(Template, Arity) or move(Template, Arity), and its columns are counted from 1.
   ofColumn(Form, Column, Property) says what is known of one:

     values(Values)     those in the first state, the goal and the rules
     written(Values)    those that the rules write there
     alwaysWritten      every rule that adds such a fact, or names such a move, writes one
     opposites(Values)  its values are among two that a static relation swaps
     unlisted(Values)   those that are in no static fact
     oneKind            the others are several, and share a place in the static facts
*/

:- dynamic ofColumn/3.

%! valueView(+Form, +Column, ?Value, ?Kind) is nondet.
%  True if the instances of Form with Value in Column are a view of some Kind:
%    replacing  the column's views take the place of Form, and to add one deletes the others
%    opposite   the same, but that its instances are read as Form's too
%    special    it stands beside Form
valueView(Form, Column, Value, replacing) :-
    enumeratedColumn(Form, Column),
    ofColumn(Form, Column, values(Values)),
    member(Value, Values).
valueView(Form, Column, Value, Kind) :-
    Form = fluent(_, _),
    \+ enumeratedColumn(Form, _),
    (   ofColumn(Form, Column, opposites(Values))
    ->  Kind = opposite, member(Value, Values)
    ;   Kind = special, specialValue(Form, Column, Value)
    ).

% Of the columns in which the rules only ever write a few constants, the one with the fewest.
enumeratedColumn(Form, Column) :-
    findall(Count-Each,
            ( ofColumn(Form, Each, alwaysWritten), ofColumn(Form, Each, values(Values)), areFew(Values),
              length(Values, Count) ),
            Counted),
    msort(Counted, [_-Column|_]).

% A value of no kind: the only one among things of a kind, or one of a few that the rules write.
specialValue(Form, Column, Value) :-
    ofColumn(Form, Column, unlisted(Unlisted)),
    ofColumn(Form, Column, written(Written)),
    (   Unlisted = [Only], Form = fluent(_, Arity), Arity > 1, ofColumn(Form, Column, oneKind)
    ->  Value = Only
    ;   areFew(Written), member(Value, Unlisted), memberchk(Value, Written)
    ),
    atom(Value).

areFew(Values) :- length(Values, Count), Count =< 8.

%! hasTooManyValues(+Form) is nondet.
%  True if Form would have had more views, had the rules written fewer names in some column.
hasTooManyValues(Form) :-
    \+ enumeratedColumn(Form, _),
    ofColumn(Form, _, written(Written)),
    \+ areFew(Written).
