package kindred.induction;

import java.util.HashMap;
import java.util.Map;
import kindred.io.InputException;

/**
 * How FOIL searches.
 *
 * @param chosen the settings that do not have their defaults
 * @param seed the seed of sampling
 * @param threads how many threads score literals; the result does not depend on it
 * @param explain whether each clause keeps the decisions that made it
 */
public record Settings(Map<Setting, Double> chosen, long seed, int threads, boolean explain) {
  /** The defaults, on one thread. */
  public static final Settings DEFAULT = new Settings(Map.of(), 1, 1, false);

  /** Copies the settings, and refuses one that is out of its range. */
  public Settings {
    chosen.forEach(
        (setting, value) -> {
          if (!setting.accepts(value)) {
            throw new InputException(setting.label() + " takes " + setting.range());
          }
        });
    chosen = Map.copyOf(chosen);
  }

  /** Returns these settings with one changed. */
  public Settings with(Setting setting, double value) {
    Map<Setting, Double> changed = new HashMap<>(chosen);
    changed.put(setting, value);
    return new Settings(changed, seed, threads, explain);
  }

  /** Returns these settings with a technique switched off. */
  public Settings without(Setting technique) {
    return with(technique, 0);
  }

  /** Returns these settings with Quinlan's greedy search alone. */
  public Settings greedy() {
    return with(Setting.BEAM, 1).without(Setting.LOOK_AHEAD).without(Setting.SYNTHESIS);
  }

  /** Returns these settings, with a task's own wherever these have made no choice. */
  Settings over(Map<Setting, Double> declared) {
    Map<Setting, Double> merged = new HashMap<>(declared);
    merged.putAll(chosen);
    return new Settings(merged, seed, threads, explain);
  }

  public double amount(Setting setting) {
    return chosen.getOrDefault(setting, setting.fallback());
  }

  public int count(Setting setting) {
    return (int) amount(setting);
  }

  public boolean uses(Setting technique) {
    return amount(technique) != 0;
  }

  /** Tells whether the user or the task has set a value. */
  public boolean chooses(Setting setting) {
    return chosen.containsKey(setting);
  }
}
