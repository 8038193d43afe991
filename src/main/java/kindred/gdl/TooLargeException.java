package kindred.gdl;

/** Ends an attempt to ground a game that has too many rule instances, or endlessly many. */
final class TooLargeException extends RuntimeException {}
