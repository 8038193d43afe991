% A recursive task in Popper's format.
enable_recursion.
head_pred(ancestor,2).
body_pred(parent,2).
type(ancestor,(person,person)).
type(parent,(person,person)).
