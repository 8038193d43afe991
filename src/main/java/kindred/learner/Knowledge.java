package kindred.learner;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import kindred.prolog.Prolog;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;
import org.jspecify.annotations.Nullable;

/**
 * What has been learned or transferred, with its provenance. The theories see each fact as {@code
 * learned(Fact)}, and a transferred one also as {@code transferred(Fact)}.
 */
final class Knowledge {
  /** The answer for the situation asked about last, which all its moves share. */
  final class Latest<V> {
    private final Function<Situation, V> compute;
    private @Nullable Situation key;
    private @Nullable V value;
    private int validAt = -1;

    private Latest(Function<Situation, V> compute) {
      this.compute = compute;
    }

    V get(Situation situation) {
      if (value == null || validAt != version || !situation.equals(key)) {
        value = compute.apply(situation);
        key = situation;
        validAt = version;
      }
      return value;
    }
  }

  /** Answers computed from beliefs, and forgotten whenever a belief changes. */
  final class Cache<K, V> {
    private final Function<K, V> compute;
    private final Map<K, V> values = new HashMap<>();
    private int validAt = -1;

    private Cache(Function<K, V> compute) {
      this.compute = compute;
    }

    V get(K key) {
      if (validAt != version) {
        values.clear();
        validAt = version;
      }
      return values.computeIfAbsent(key, compute);
    }
  }

  private final Prolog prolog;
  private final Journal journal;
  private final Map<Term, Belief> beliefs = new LinkedHashMap<>();
  private final List<Belief> refuted = new ArrayList<>();
  private final Cache<String, List<Term>> byPredicate = new Cache<>(this::gather);
  private Term occasion = term("observedIn", Int.of(0), Int.of(0));
  private int version;

  Knowledge(Prolog prolog, Journal journal) {
    this.prolog = prolog;
    this.journal = journal;
  }

  <K, V> Cache<K, V> cache(Function<K, V> compute) {
    return new Cache<>(compute);
  }

  <V> Latest<V> latest(Function<Situation, V> compute) {
    return new Latest<>(compute);
  }

  void clearCaches() {
    version++;
  }

  List<Belief> beliefs() {
    return List.copyOf(beliefs.values());
  }

  /** Returns the transferred beliefs that play contradicted. */
  List<Belief> refuted() {
    return List.copyOf(refuted);
  }

  /** Returns the facts of a predicate: those learned here first, and then the transferred ones. */
  List<Term> facts(String predicate) {
    return byPredicate.get(predicate);
  }

  private List<Term> gather(String predicate) {
    List<Term> facts = new ArrayList<>();
    int own = 0;
    for (Belief belief : beliefs.values()) {
      if (belief.fact().name().equals(predicate)) {
        facts.add(belief.isTransferred() ? facts.size() : own++, belief.fact());
      }
    }
    return Collections.unmodifiableList(facts);
  }

  boolean isTransferred(Term fact) {
    Belief belief = beliefs.get(fact);
    return belief != null && belief.isTransferred();
  }

  /** Sets the provenance of whatever is learned from now on. */
  void setOccasion(Term provenance) {
    occasion = provenance;
  }

  void learn(Term fact) {
    if (!beliefs.containsKey(fact) || isTransferred(fact)) {
      adopt(new Belief(fact, occasion));
      journal.note("    learns", fact);
    }
  }

  private void adopt(Belief belief) {
    remove(belief.fact());
    beliefs.put(belief.fact(), belief);
    prolog.add(term("learned", belief.fact()));
    if (belief.isTransferred()) {
      prolog.add(term("transferred", belief.fact()));
    }
    version++;
  }

  /** Makes some facts the only ones believed of a predicate on some topic. */
  void settle(String predicate, Predicate<Term> topic, Collection<Term> facts) {
    for (Term old : facts(predicate)) {
      if (topic.test(old) && !facts.contains(old)) {
        if (facts.stream().map(Knowledge::conclusion).anyMatch(conclusion(old)::equals)) {
          remove(old);
        } else {
          retract(old);
        }
      }
    }
    facts.forEach(this::learn);
  }

  /** Returns what a law predicts, which is its last argument, in no particular order. */
  private static Set<Term> conclusion(Term law) {
    Term last = law.arg(law.arity() - 1);
    return Set.copyOf(Terms.items(last).orElse(List.of(last)));
  }

  /** Returns the facts that were learned in this very game. */
  List<Term> observed() {
    return beliefs.values().stream().filter(b -> !b.isTransferred()).map(Belief::fact).toList();
  }

  /** Believes these in place of all else that was transferred, but none that play has settled. */
  void replaceTransferred(List<Belief> transferred) {
    beliefs().stream().filter(Belief::isTransferred).forEach(belief -> remove(belief.fact()));
    transferred.stream()
        .filter(belief -> !beliefs.containsKey(belief.fact()) && !refuted.contains(belief))
        .forEach(this::adopt);
  }

  /** Replaces a fact with one of the same provenance that suits this game better. */
  void adapt(Term fact, Term adapted) {
    Belief belief = beliefs.get(fact);
    if (belief != null && !fact.equals(adapted)) {
      remove(fact);
      adopt(new Belief(adapted, belief.provenance()));
      journal.note("fits the strategy to this game, as", Terms.list(Strategy.steps(adapted)));
    }
  }

  /** Replaces a fact with a weaker one of the same provenance. */
  void weaken(Term fact, Term weaker) {
    Belief belief = beliefs.get(fact);
    if (belief != null) {
      retract(fact);
      adopt(new Belief(weaker, belief.provenance()));
    }
  }

  void retract(Term fact) {
    Belief belief = beliefs.get(fact);
    if (belief != null && belief.isTransferred()) {
      refuted.add(belief);
      journal.note("    withdraws the transferred", fact);
    }
    remove(fact);
  }

  private void remove(Term fact) {
    if (beliefs.remove(fact) != null) {
      prolog.remove(term("learned", fact));
      prolog.remove(term("transferred", fact));
      version++;
    }
  }
}
