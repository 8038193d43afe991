package kindred.induction.background;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Some symbols as a key, compared by content. */
public final class Tuple {
  private final int[] values;

  public Tuple(int[] values) {
    this.values = values;
  }

  public int[] values() {
    return values;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tuple that && Arrays.equals(values, that.values);
  }

  @Override
  public int hashCode() {
    int hash = 0;
    for (int value : values) {
      hash = mix(hash, value);
    }
    return hash;
  }

  public static int mix(int hash, int value) {
    return HashCommon.mix(hash + value + 1);
  }
}
