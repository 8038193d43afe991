package kindred.analysis;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import kindred.term.Atom;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * Tells a game's symbols apart by where they occur and not by how they are spelled, by colour
 * refinement (Weisfeiler and Leman 1968).
 */
final class Fingerprints {
  private static final int MAX_ROUNDS = 60;
  private static final Pattern NUMERAL = Pattern.compile("-?[0-9]+");

  private final List<Term> sentences;
  private Map<String, Long> colours = new HashMap<>();

  Fingerprints(List<Term> sentences, Set<String> reserved) {
    this.sentences = sentences;
    sentences.stream()
        .flatMap(sentence -> Terms.subterms(sentence).stream())
        .filter(part -> part instanceof Atom || part instanceof Struct)
        .map(Term::name)
        .filter(name -> !reserved.contains(name) && !NUMERAL.matcher(name).matches())
        .forEach(name -> colours.put(name, 0L));
    int classes = 0;
    for (int round = 0; round < MAX_ROUNDS && classes < classCount(); round++) {
      classes = classCount();
      refine();
    }
  }

  /** Returns the symbols, shuffled by a salt. Only interchangeable ones fall back on spelling. */
  List<String> symbolsInOrder(long salt) {
    Comparator<String> shuffled = Comparator.comparingLong(symbol -> mix(colour(symbol), salt));
    return colours.keySet().stream().sorted(shuffled.thenComparing(symbol -> symbol)).toList();
  }

  private int classCount() {
    return new HashSet<>(colours.values()).size();
  }

  private void refine() {
    Map<String, Long> next = new HashMap<>(colours);
    sentences.forEach(sentence -> spread(sentence, hash(sentence), next));
    colours = next;
  }

  /** Adds to each symbol's colour a mark of the sentence, and of the symbol's place in it. */
  private void spread(Term term, long place, Map<String, Long> next) {
    if (term instanceof Atom || term instanceof Struct) {
      next.computeIfPresent(term.name(), (symbol, colour) -> colour + place);
    }
    for (int i = 0; i < term.arity(); i++) {
      spread(term.arg(i), mix(place, i + 1L), next);
    }
  }

  private long hash(Term term) {
    long hash = mix(colour(term.name()), term.arity());
    for (Term argument : term.args()) {
      hash = mix(hash, hash(argument));
    }
    return hash;
  }

  private long colour(String name) {
    return colours.getOrDefault(name, (long) name.hashCode());
  }

  /** Combines two numbers with SplitMix64's finaliser. */
  private static long mix(long a, long b) {
    long z = a * 0x9E3779B97F4A7C15L + b + 1;
    z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }
}
