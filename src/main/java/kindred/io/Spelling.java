package kindred.io;

import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the name that a user probably meant. */
public final class Spelling {
  private Spelling() {}

  /** Returns the name nearest to a mistyped one, or nothing if there are no names. */
  public static Optional<String> nearest(String typed, Collection<String> names) {
    LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
    Comparator<String> byDistance = Comparator.comparingInt(name -> distance.apply(typed, name));
    return names.stream().min(byDistance.thenComparing(Comparator.naturalOrder()));
  }

  /** Returns the end of a message that offers the nearest name, if there is one. */
  public static String hint(String typed, Collection<String> names) {
    return nearest(typed, names).map("; did you mean '%s'?"::formatted).orElse("");
  }
}
