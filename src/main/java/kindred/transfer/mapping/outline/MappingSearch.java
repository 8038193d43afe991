package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.learner.outline.Forms;
import kindred.prolog.Prolog;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;
import org.jspecify.annotations.Nullable;

/**
 * Improves a mapping between two outlines by large neighbourhood search (Shaw 1998): some forms are
 * unpaired, and each is then given the partner and order of arguments that suit the rest best.
 * Unlike SME's merge it weighs what the target contradicts, and it pairs forms of unequal arity.
 */
final class MappingSearch {
  private static final int NONE = -1;
  private static final int ROUNDS = 300;
  private static final int MOST_RIVALS = 6;
  private static final double SAME_ARITY = 2;
  private static final double SAME_POSITION = 0.001;
  private static final double TIE = 0.05;
  private static final double DECISIVE = 1e4;

  /**
   * What a relation of outlines counts for.
   *
   * @param gain for each fact of the source that holds in the target
   * @param loss for each that does not, though it could be seen to
   * @param test the relation that the target's move must be in for that, if any
   */
  record Weight(double gain, double loss, Optional<String> test) {
    /** Returns the weight that a solver's theories give each relation. */
    static Map<String, Weight> allIn(Prolog judge) {
      Map<String, Weight> weights = new HashMap<>();
      for (Term row :
          judge.answers(
              term(
                  "weight",
                  new Var("Relation"),
                  new Var("Gain"),
                  new Var("Loss"),
                  new Var("Test")))) {
        weights.putIfAbsent(
            row.arg(0).name(),
            new Weight(
                Double.parseDouble(row.arg(1).name()),
                Double.parseDouble(row.arg(2).name()),
                Optional.of(row.arg(3).name()).filter(test -> !test.equals("always"))));
      }
      return weights;
    }
  }

  /** A pairing of forms and places, and the share of what can be checked that it bears out. */
  record Match(Map<Term, Term> partners, Set<Term> shared, double ofSource, double ofTarget) {
    /** Returns a fact of the source's outline, of the partners of its forms and places. */
    Term image(Term fact) {
      return term(
          fact.name(), fact.args().stream().map(arg -> partners.getOrDefault(arg, arg)).toList());
    }

    int percent() {
      return (int) Math.round(50 * (ofSource + ofTarget));
    }
  }

  /** The forms of an outline, each followed by its places, by number. */
  private static final class Entities {
    final List<Term> terms = new ArrayList<>();
    final Map<Term, Integer> numbers = new HashMap<>();
    final IntList forms = new IntArrayList();

    Entities(List<Term> outline) {
      for (Term form :
          outline.stream()
              .flatMap(fact -> Terms.subterms(fact).stream())
              .filter(Forms::isForm)
              .distinct()
              .toList()) {
        forms.add(terms.size());
        terms.add(form);
        IntStream.range(0, Forms.arity(form)).forEach(i -> terms.add(Forms.place(form, i)));
      }
      terms.forEach(term -> numbers.put(term, numbers.size()));
    }

    int of(Term term) {
      return numbers.getOrDefault(term, NONE);
    }

    int arity(int form) {
      return Forms.arity(terms.get(form));
    }

    int formOf(int entity) {
      return Forms.isForm(terms.get(entity)) ? entity : of(terms.get(entity).arg(0));
    }
  }

  /** A fact of the source, with the target's facts of its relation and of that relation's test. */
  private record Fact(
      Term term,
      int first,
      int second,
      int form,
      Weight weight,
      BitSet holding,
      @Nullable BitSet tested) {}

  private final Entities source;
  private final Entities target;
  private final Map<String, BitSet> relations = new HashMap<>();
  private final List<Fact> facts = new ArrayList<>();
  private final List<List<Fact>> about = new ArrayList<>();
  private final double[][] priors;
  private final Random random = new Random(1);
  private double targetsWorth;

  /**
   * Prepares a search.
   *
   * @param guidance for a form or place of each side: above 0 if they must pair, below if never
   */
  MappingSearch(
      List<Term> base,
      List<Term> probe,
      Map<String, Weight> weights,
      ToIntBiFunction<Term, Term> guidance) {
    source = new Entities(base);
    target = new Entities(probe);
    for (Term fact : probe.stream().filter(each -> isBetweenEntities(each, target)).toList()) {
      relation(fact.name())
          .set(pair(target.of(fact.arg(0)), target.of(fact.arg(fact.arity() - 1))));
      targetsWorth +=
          Optional.ofNullable(weights.get(fact.name()))
              .filter(weight -> weight.test().isEmpty())
              .map(Weight::gain)
              .orElse(0.0);
    }
    source.terms.forEach(unused -> about.add(new ArrayList<>()));
    base.stream()
        .filter(fact -> isBetweenEntities(fact, source))
        .forEach(
            fact ->
                Optional.ofNullable(weights.get(fact.name()))
                    .ifPresent(weight -> add(fact, weight)));
    priors = new double[source.terms.size()][target.terms.size()];
    for (int i = 0; i < priors.length; i++) {
      Term own = source.terms.get(i);
      Arrays.setAll(
          priors[i],
          j -> {
            Term other = target.terms.get(j);
            double alike =
                !own.arg(1).equals(other.arg(1))
                    ? 0
                    : Forms.isForm(own) ? SAME_ARITY : SAME_POSITION;
            return own.name().equals(other.name())
                ? alike + DECISIVE * guidance.applyAsInt(own, other)
                : 0;
          });
    }
  }

  private static boolean isBetweenEntities(Term fact, Entities entities) {
    return fact.args().stream().allMatch(arg -> entities.of(arg) != NONE);
  }

  private void add(Term term, Weight weight) {
    int first = source.of(term.arg(0));
    int second = source.of(term.arg(term.arity() - 1));
    Fact fact =
        new Fact(
            term,
            first,
            second,
            source.formOf(first),
            weight,
            relation(term.name()),
            weight.test().map(this::relation).orElse(null));
    facts.add(fact);
    IntStream.of(first, second).distinct().forEach(entity -> about.get(entity).add(fact));
  }

  private BitSet relation(String name) {
    return relations.computeIfAbsent(name, unused -> new BitSet());
  }

  private int pair(int first, int second) {
    return first * target.terms.size() + second;
  }

  /** Returns the best mapping that it finds from a first one, and then any that are as good. */
  List<Match> improve(Map<Term, Term> first) {
    int[] current = adopted(first);
    recreate(
        new IntArrayList(source.forms.intStream().filter(form -> current[form] == NONE).toArray()),
        current);
    Map<IntList, Double> found =
        new LinkedHashMap<>(Map.of(IntList.of(current.clone()), score(current)));
    double score = score(current);
    for (int round = 0; round < ROUNDS && !source.forms.isEmpty(); round++) {
      int[] rival = current.clone();
      recreate(ruin(rival), rival);
      double rivalScore = score(rival);
      if (rivalScore >= score - 2 * random.nextDouble()) {
        System.arraycopy(rival, 0, current, 0, current.length);
        score = rivalScore;
        found.putIfAbsent(IntList.of(rival), score);
      }
    }
    double best = Collections.max(found.values());
    return found.entrySet().stream()
        .filter(each -> each.getValue() >= best - TIE)
        .sorted(Comparator.comparingDouble(each -> -each.getValue()))
        .limit(MOST_RIVALS)
        .map(each -> match(each.getKey().toIntArray()))
        .toList();
  }

  /** Returns a mapping in which one form has another partner, and no other form has that. */
  Match withPair(Match match, Term form, Term partner) {
    Map<Term, Term> others = new HashMap<>(match.partners());
    others.remove(form);
    others.values().remove(partner);
    int[] image = adopted(others);
    pairUp(source.of(form), target.of(partner), image);
    return match(image);
  }

  private int[] adopted(Map<Term, Term> partners) {
    int[] image = new int[source.terms.size()];
    Arrays.fill(image, NONE);
    source.forms.forEach(form -> adopt(form, partners, image));
    return image;
  }

  /** Takes over the partner of a form, if its places have theirs too. */
  private void adopt(int form, Map<Term, Term> first, int[] image) {
    int[] own =
        IntStream.rangeClosed(form, form + source.arity(form))
            .map(i -> target.of(first.getOrDefault(source.terms.get(i), Terms.NIL)))
            .toArray();
    long placed =
        Arrays.stream(own)
            .skip(1)
            .filter(place -> place != NONE && target.formOf(place) == own[0])
            .count();
    if (own[0] != NONE && placed == Math.min(source.arity(form), target.arity(own[0]))) {
      System.arraycopy(own, 0, image, form, own.length);
    }
  }

  /** Unpairs a few forms, or now and then most, and returns all that have no partner. */
  private IntList ruin(int[] image) {
    int count = 2 + random.nextInt(random.nextInt(4) == 0 ? 2 * source.forms.size() : 5);
    for (int i = 0; i < count; i++) {
      int form = source.forms.getInt(random.nextInt(source.forms.size()));
      Arrays.fill(image, form, form + 1 + source.arity(form), NONE);
    }
    return IntList.of(
        IntArrays.shuffle(
            source.forms.intStream().filter(form -> image[form] == NONE).toArray(), random));
  }

  private void recreate(IntList forms, int[] image) {
    BitSet taken = new BitSet();
    Arrays.stream(image).filter(partner -> partner != NONE).forEach(taken::set);
    for (int form : forms.toIntArray()) {
      int end = form + 1 + source.arity(form);
      int[] best = Arrays.copyOfRange(image, form, end);
      double most = 0;
      for (int partner : target.forms.toIntArray()) {
        if (!taken.get(partner)
            && source.terms.get(form).name().equals(target.terms.get(partner).name())) {
          double value = pairUp(form, partner, image) + TIE * random.nextDouble();
          best = value > most ? Arrays.copyOfRange(image, form, end) : best;
          most = Math.max(most, value);
          Arrays.fill(image, form, end, NONE);
        }
      }
      System.arraycopy(best, 0, image, form, best.length);
      taken.set(best[0] == NONE ? target.terms.size() : best[0]);
    }
  }

  /** Pairs two forms and as many of their places as can be, the best first. Returns the gain. */
  private double pairUp(int form, int partner, int[] image) {
    double total = valueOf(form, partner, image);
    image[form] = partner;
    BitSet taken = new BitSet();
    for (int left = Math.min(source.arity(form), target.arity(partner)); left > 0; left--) {
      int place = NONE;
      int its = NONE;
      double most = Double.NEGATIVE_INFINITY;
      for (int i = form + 1; i <= form + source.arity(form); i++) {
        for (int j = partner + 1; j <= partner + target.arity(partner) && image[i] == NONE; j++) {
          double value =
              taken.get(j) ? most : valueOf(i, j, image) + TIE / 10 * random.nextDouble();
          if (value > most) {
            most = value;
            place = i;
            its = j;
          }
        }
      }
      image[place] = its;
      taken.set(its);
      total += most;
    }
    return total;
  }

  /** Returns what it would add to give an unpaired entity a partner. */
  private double valueOf(int entity, int partner, int[] image) {
    image[entity] = partner;
    double sum = priors[entity][partner];
    for (Fact fact : about.get(entity)) {
      sum += valueOf(fact, image);
    }
    image[entity] = NONE;
    return sum;
  }

  private double valueOf(Fact fact, int[] image) {
    if (image[fact.first] == NONE || image[fact.second] == NONE) {
      return 0;
    }
    return fact.holding.get(pair(image[fact.first], image[fact.second]))
        ? fact.weight.gain
        : isTested(fact, image) ? -fact.weight.loss : 0;
  }

  private boolean isTested(Fact fact, int[] image) {
    return fact.tested == null
        || (image[fact.form] != NONE && fact.tested.get(pair(image[fact.form], image[fact.form])));
  }

  private double score(int[] image) {
    double sum = 0;
    for (Fact fact : facts) {
      sum += valueOf(fact, image);
    }
    for (int entity = 0; entity < image.length; entity++) {
      sum += image[entity] == NONE ? 0 : priors[entity][image[entity]];
    }
    return sum;
  }

  private Match match(int[] image) {
    Map<Term, Term> partners = new LinkedHashMap<>();
    IntStream.range(0, image.length)
        .filter(i -> image[i] != NONE)
        .forEach(i -> partners.put(source.terms.get(i), target.terms.get(image[i])));
    List<Fact> shared = facts.stream().filter(fact -> valueOf(fact, image) > 0).toList();
    ToDoubleFunction<Stream<Fact>> worth = some -> some.mapToDouble(fact -> fact.weight.gain).sum();
    return new Match(
        partners,
        shared.stream().map(Fact::term).collect(Collectors.toCollection(LinkedHashSet::new)),
        worth.applyAsDouble(shared.stream())
            / Math.max(
                1,
                worth.applyAsDouble(
                    facts.stream()
                        .filter(fact -> isTested(fact, image) || valueOf(fact, image) > 0))),
        worth.applyAsDouble(shared.stream().filter(fact -> fact.tested == null))
            / Math.max(1, targetsWorth));
  }
}
