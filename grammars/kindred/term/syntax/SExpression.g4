// S-expressions: the written form of every term.
grammar SExpression;

@lexer::members {
  /** False for GDL, where quotes, bars and hashes are ordinary letters. */
  public boolean quoting = true;
}

// One top-level form at a time, so that a large file never becomes one large tree.
next : form | EOF ;

form : OPEN form* CLOSE | SYMBOL | QUOTED | STRING ;

OPEN : '(' ;
CLOSE : ')' ;
// The reader passes over the rest. A rule for comments that nest would take exponential time.
BLOCK_COMMENT : '#|' {quoting}? ;
STRING : '"' {quoting}? ('\\' . | ~["\\])* '"' ;
QUOTED : '?'? '|' {quoting}? ('\\' . | ~[|\\])* '|' ;
SYMBOL : (LETTER | ["|] {!quoting}?)+ ;
COMMENT : ';' ~[\r\n]* -> skip ;
SPACE : [\p{White_Space}\uFEFF\u001A]+ -> skip ;
STRAY : . ;

fragment LETTER : ~[\p{White_Space}\u0000-\u0008\u000E-\u001F\uFEFF();"|] ;
