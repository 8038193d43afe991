// The format of Freeciv's saved games and rulesets: sections of named values, vectors and tables.
grammar Registry;

// A file is read an item at a time, so that no tree of the whole is kept.
next    : BREAK* (item (BREAK | EOF) | EOF) ;
item    : SECTION | INCLUDE STRING | WORD '=' BREAK* (row | table) ;
table   : '{' BREAK* (row BREAK+)* row? '}' ;
row     : value (',' BREAK* value)* ;
value   : STRING | WORD | RAW | FILE | '_(' BREAK* STRING BREAK* ')' ;

SECTION : '[' ~[\]\n]* ']' ;
INCLUDE : '*include' ;
FILE    : '*' ~[*"\n]+ '*' ;
STRING  : '"' ('\\' . | ~["\\])* '"' | '\'' ('\\' . | ~['\\])* '\'' ;
RAW     : '$' ~'$'* '$' ;
// A name may index a vector, as in `reqs,1`, but a number is never followed by more.
WORD    : [A-Za-z_] [A-Za-z0-9_.\-[\]]* (',' [0-9]+ {_input.LA(1) == '='}?)? | [+-]? [0-9] [0-9.]* ;
BREAK   : '\n' ;
COMMENT : [;#] ~'\n'* -> skip ;
SPACE   : [ \t\f\u00A0] -> skip ;
OTHER   : . ;
