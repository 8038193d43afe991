:- table ancestor/2.

parent(ann, bob).
parent(bob, cyd).
parent(bob, dee).
parent(cyd, eve).

%!  ancestor(?Elder, ?Younger) is nondet.
%   True if Younger descends from Elder.
ancestor(Elder, Younger) :- parent(Elder, Younger).
ancestor(Elder, Younger) :- ancestor(Elder, Between), parent(Between, Younger).

%!  sibling(?One, ?Other) is nondet.
%   True if the two differ and share a parent.
sibling(One, Other) :- parent(Parent, One), parent(Parent, Other), One \== Other.
