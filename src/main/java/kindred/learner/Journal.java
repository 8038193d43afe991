package kindred.learner;

import kindred.term.Term;

/** Hears each of the learner's decisions, with its reason. */
@FunctionalInterface
public interface Journal {
  /** The journal that keeps nothing. */
  Journal NONE = (text, subject) -> {};

  /** Hears some words, and the term that they lead up to. */
  void note(String text, Term subject);
}
