/*  library(dcg/high_order): grammar rules that take other rules.  */

:- module('$dcg_high_order', [sequence//2, sequence//3, sequence//5, optional//2]).
:- meta_predicate sequence(3, ?, ?, ?), sequence(3, //, ?, ?, ?), sequence(//, 3, //, //, ?, ?, ?),
    optional(//, //, ?, ?).

%!  sequence(:Element, ?List)// is nondet.
%!  sequence(:Element, :Separator, ?List)// is nondet.
%!  sequence(:Start, :Element, :Separator, :End, ?List)// is semidet.
%!  optional(:Match, :Default)// is det.
%   The items of List, with or without a separator between them, and perhaps between Start and End.
%   An item must follow a separator. optional//2 is Match if it can be, or else Default.
sequence(Element, [X|Xs]) --> call(Element, X), sequence(Element, Xs).
sequence(_, []) --> [].

sequence(Element, Separator, List) -->
    (   { List = [X|Xs] }, call(Element, X) *-> separated(Element, Separator, Xs) ; { List = [] } ).

sequence(Start, Element, Separator, End, List) --> Start, sequence(Element, Separator, List), End, !.

separated(Element, Separator, List) -->
    (   { List = [X|Xs] }, Separator -> call(Element, X), separated(Element, Separator, Xs) ; { List = [] } ).

optional(Match, Default) --> ( Match -> [] ; Default -> [] ).
