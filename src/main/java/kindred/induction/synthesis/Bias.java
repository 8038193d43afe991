package kindred.induction.synthesis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.induction.ModeDeclaration;
import kindred.induction.Setting;
import kindred.induction.Settings;
import kindred.induction.Target;
import kindred.induction.background.IntensionalRelation;
import kindred.induction.background.Tuple;
import kindred.induction.coverage.LearnedPredicate;
import kindred.induction.language.HypothesisLanguage;
import kindred.induction.language.HypothesisLanguage.Usage;
import kindred.term.Indicator;

/** The programs that synthesis considers for one target: their literals, predicates and limits. */
final class Bias {
  /** Popper's default. */
  private static final int USUAL_VARIABLES = 6;

  private static final int MOST_VARIABLES = 16;
  private static final int USUAL_CLAUSES = 3;
  private static final int MOST_CLAUSES = 6;
  private static final int MOST_INVENTED = 3;
  private static final int MOST_INVENTED_PLACES = 4;
  private static final int MOST_CONSTANTS = 200;

  /** The types of a learned predicate's places, and which of them are inputs. */
  private record Signature(List<Boolean> inputs, List<Integer> types) {}

  final HypothesisLanguage language;
  final List<Usage> background;
  final ValuePools pools;
  final Inversion inversion;
  final int maxVariables;
  final int maxBody;
  final int maxClauses;
  final boolean recursive;

  /** The ways in which the target may be called. */
  final List<ModeDeclaration> headModes;

  private final boolean inventive;
  private final Map<Usage, List<Tuple>> constants = new HashMap<>();
  private boolean lacksConstants;

  Bias(HypothesisLanguage language, Target target, Settings settings, List<int[]> examples) {
    this.language = language;
    background =
        language.usages.stream().filter(usage -> !language.isRecursive(usage.relation)).toList();
    pools = new ValuePools(language, background, examples, settings.seed());
    inversion = new Inversion(background, pools);
    recursive = language.recursion.isPresent();
    inventive = settings.uses(Setting.INVENTION);
    Stream<ModeDeclaration> calls =
        target.body().stream()
            .filter(mode -> recursive && mode.template().equals(language.head.template()));
    headModes = Stream.concat(calls, Stream.of(language.head)).distinct().toList();
    int usualVariables = Math.max(USUAL_VARIABLES, language.head.arity() + 2);
    maxVariables =
        Math.min(
            MOST_VARIABLES,
            settings.chooses(Setting.MAX_VARS) ? settings.count(Setting.MAX_VARS) : usualVariables);
    maxBody = settings.count(Setting.MAX_BODY);
    int usualClauses = USUAL_CLAUSES + (inventive ? 1 : 0);
    maxClauses =
        settings.chooses(Setting.MAX_CLAUSES)
            ? Math.min(MOST_CLAUSES, settings.count(Setting.MAX_CLAUSES))
            : usualClauses;
  }

  /**
   * Returns the vocabulary of programs that invent nothing: just the target, in one of its modes.
   */
  List<ClauseSpace> plain(ModeDeclaration head) {
    return chain(head, List.of());
  }

  /**
   * Returns the vocabularies in which invented predicates follow it, each called by the one before.
   */
  List<List<ClauseSpace>> inventive(ModeDeclaration head) {
    List<List<ClauseSpace>> vocabularies = new ArrayList<>();
    for (int count = 1; inventive && count <= Math.min(MOST_INVENTED, maxClauses - 1); count++) {
      for (Signature signature : signatures()) {
        vocabularies.add(chain(head, Collections.nCopies(count, signature)));
      }
    }
    return vocabularies;
  }

  private List<ClauseSpace> chain(ModeDeclaration head, List<Signature> invented) {
    List<Usage> predicates =
        new ArrayList<>(
            List.of(new Usage(head, new LearnedPredicate(0, head), language.headTypes)));
    int suffix = 0;
    for (Signature signature : invented) {
      Indicator name;
      do {
        name = new Indicator("inv" + ++suffix, signature.types.size());
      } while (language.background.defines(name) || name.equals(head.predicate()));
      List<String> types =
          signature.types.stream().map(type -> language.type(type).name()).toList();
      ModeDeclaration mode = ModeDeclaration.flat(name.name(), types, signature.inputs::get);
      predicates.add(
          new Usage(
              mode,
              new LearnedPredicate(predicates.size(), mode),
              signature.types.stream().mapToInt(type -> type).toArray()));
    }
    return IntStream.range(0, predicates.size())
        .mapToObj(
            i ->
                new ClauseSpace(
                    this, predicates.get(i), predicates.stream().skip(i + 1L).findFirst()))
        .toList();
  }

  /** An invented predicate is typed as the target or a body predicate is, with its inputs first. */
  private Set<Signature> signatures() {
    Set<Signature> signatures = new LinkedHashSet<>();
    headModes.forEach(head -> signatures.add(signature(head, language.headTypes)));
    background.forEach(usage -> signatures.add(signature(usage.mode, usage.types)));
    signatures.removeIf(
        signature ->
            !signature.inputs.contains(true)
                || signature.types.size() > Math.min(MOST_INVENTED_PLACES, maxVariables));
    return signatures;
  }

  private static Signature signature(ModeDeclaration mode, int[] types) {
    int[] places =
        IntStream.concat(
                IntStream.of(mode.placesOf(ModeDeclaration.Role.INPUT)),
                IntStream.of(mode.placesOf(ModeDeclaration.Role.OUTPUT)))
            .toArray();
    return new Signature(
        IntStream.of(places)
            .mapToObj(place -> mode.role(place) == ModeDeclaration.Role.INPUT)
            .toList(),
        IntStream.of(places).mapToObj(place -> types[place]).toList());
  }

  /** Returns the ways to fill a mode's constant places. */
  List<Tuple> constants(Usage usage) {
    return usage.constantPlaces.length == 0
        ? List.of(new Tuple(new int[0]))
        : constants.computeIfAbsent(
            usage,
            unused -> {
              lacksConstants |= usage.relation instanceof IntensionalRelation;
              return commonest(language.constants(usage, () -> pools.tuples(usage)));
            });
  }

  /** Returns the constants that a variable of a type may be equated with. */
  int[] constants(int type) {
    return language.symbols.ids(commonest(language.type(type).constants()));
  }

  private <T> List<T> commonest(List<T> all) {
    lacksConstants |= all.size() > MOST_CONSTANTS;
    return all.subList(0, Math.min(MOST_CONSTANTS, all.size()));
  }

  /** Tells whether the task allows constants or thresholds that synthesis has not tried. */
  boolean lacksConstants() {
    return lacksConstants || !language.thresholds.isEmpty();
  }
}
