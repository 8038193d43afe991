/*  Checking arguments, and raising the standard errors.  */

:- module('$error',
          [ must_be/2, is_of_type/2, instantiation_error/1, uninstantiation_error/1, type_error/2, domain_error/2,
            existence_error/2, permission_error/3, representation_error/1, resource_error/1, syntax_error/1
          ]).

%!  must_be(+Type, @Term) is det.
%!  is_of_type(+Type, @Term) is semidet.
%   Raises an error, or fails, unless Term is of a type such as integer, atom, callable, list,
%   list(Type), boolean, nonneg, positive_integer, between(Low, High) or oneof(List).
must_be(Type, X) :- ( is_of_type(Type, X) -> true ; complain(Type, X) ).

is_of_type(Type, _) :- var(Type), !, instantiation_error(Type).
is_of_type(Type, X) :- ( test(Type, X, Test) -> call(Test) ; existence_error(type, Type) ).

test(any, _, true).
test(var, X, var(X)).
test(nonvar, X, nonvar(X)).
test(ground, X, ground(X)).
test(atom, X, atom(X)).
test(symbol, X, atom(X)).
test(atomic, X, atomic(X)).
test(constant, X, atomic(X)).
test(callable, X, callable(X)).
test(compound, X, compound(X)).
test(number, X, number(X)).
test(integer, X, integer(X)).
test(float, X, float(X)).
test(string, X, string(X)).
test(list, X, is_list(X)).
test(proper_list, X, is_list(X)).
test(list_or_partial_list, X, open_list(X)).
test(list(Type), X, ( is_list(X), maplist(is_of_type(Type), X) )).
test(nonneg, X, ( integer(X), X >= 0 )).
test(positive_integer, X, ( integer(X), X > 0 )).
test(negative_integer, X, ( integer(X), X < 0 )).
test(boolean, X, ( X == true ; X == false )).
test(bool, X, ( X == true ; X == false )).
test(pair, X, ( nonvar(X), X = _-_ )).
test(char, X, ( atom(X), atom_length(X, 1) )).
test(code, X, ( integer(X), X >= 0, X =< 0x10FFFF )).
test(chars, X, is_of_type(list(char), X)).
test(codes, X, is_of_type(list(code), X)).
test(text, X, ( atom(X) ; string(X) ; is_of_type(chars, X) ; is_of_type(codes, X) )).
test(oneof(Values), X, ( nonvar(X), \+ \+ memberchk(X, Values) )).
test(between(Low, High), X, ( ( integer(Low) -> integer(X) ; number(X) ), X >= Low, X =< High )).

open_list(X) :- tail(X, Tail), ( var(Tail) ; Tail == [] ).

tail(List, Tail) :- ( nonvar(List), List = [_|Rest] -> tail(Rest, Tail) ; Tail = List ).

complain(var, X) :- !, uninstantiation_error(X).
complain(Type, X) :- ( var(X) ; Type == ground ), !, instantiation_error(X).
complain(Type, X) :- is_list(X), memberchk(Type-Item, [list(Item)-Item, chars-char, codes-code]), !, maplist(must_be(Item), X).
complain(Type, X) :- memberchk(Type, [list, list(_), proper_list, chars, codes]), tail(X, Tail), var(Tail), !, instantiation_error(X).
complain(Type, X) :- type_error(Type, X).

%!  type_error(+Type, +Culprit) is det.
%!  domain_error(+Domain, +Culprit) is det.
%!  existence_error(+Kind, +Culprit) is det.
%!  permission_error(+Action, +Kind, +Culprit) is det.
%!  instantiation_error(+Culprit) is det.
%!  uninstantiation_error(+Culprit) is det.
%!  representation_error(+What) is det.
%!  resource_error(+What) is det.
%!  syntax_error(+What) is det.
%   Throws error(Formal, _), where Formal is named after the predicate.
instantiation_error(_) :- throw(error(instantiation_error, _)).
uninstantiation_error(X) :- throw(error(uninstantiation_error(X), _)).
type_error(Type, X) :- throw(error(type_error(Type, X), _)).
domain_error(Domain, X) :- throw(error(domain_error(Domain, X), _)).
existence_error(Kind, X) :- throw(error(existence_error(Kind, X), _)).
permission_error(Action, Kind, X) :- throw(error(permission_error(Action, Kind, X), _)).
representation_error(What) :- throw(error(representation_error(What), _)).
resource_error(What) :- throw(error(resource_error(What), _)).
syntax_error(What) :- throw(error(syntax_error(What), _)).
