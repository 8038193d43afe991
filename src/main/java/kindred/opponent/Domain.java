package kindred.opponent;

import java.util.Locale;

/** A kind of trace, which has a theory of attributes of its own. */
enum Domain {
  BATTLECITY,
  DARMOK,
  MICRORTS,
  LOG;

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  String theory() {
    return "prolog/opponent/" + label() + ".pl";
  }
}
