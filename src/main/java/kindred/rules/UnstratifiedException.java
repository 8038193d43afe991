package kindred.rules;

import java.util.List;
import kindred.io.InputException;

/** Rules that depend on themselves through a negation, a condition or an aggregate. */
public final class UnstratifiedException extends InputException {
  private final transient List<Integer> rules;

  UnstratifiedException(String reason, List<Integer> rules) {
    super(reason);
    this.rules = List.copyOf(rules);
  }

  /** Returns the places of the offending rules in the list that was compiled. */
  public List<Integer> rules() {
    return rules;
  }
}
