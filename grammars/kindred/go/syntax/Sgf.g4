// The Smart Game Format, FF[1] to FF[4].
grammar Sgf;

// A game tree is OPEN node* tree* CLOSE. Some servers open a new tree at every move, so the reader
// takes one part at a time and counts the parentheses: no depth of nesting can exhaust the stack.
part : OPEN | CLOSE | node | EOF ;

// The Nihon Ki-in and Sina leave out the first node's semicolon.
node : SEMICOLON property* | property+ ;

property : NAME VALUE+ ;

OPEN : '(' ;
CLOSE : ')' ;
SEMICOLON : ';' ;
NAME : [A-Za-z] [A-Za-z0-9_]* ;
VALUE : '[' ('\\' . | ~[\]\\])* ']' ;
SPACE : [\p{White_Space}\uFEFF\u001A]+ -> skip ;
STRAY : . ;
