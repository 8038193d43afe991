package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.datalog.Program;
import kindred.learner.Trial;
import kindred.prolog.Prolog;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;
import kindred.transfer.LearnedGame;
import kindred.transfer.PreparedWorld;
import kindred.transfer.mapping.Analogy;
import kindred.world.Description;
import kindred.world.Percept;
import kindred.world.World;

/**
 * Replays a source's win in a target that is the same problem in other words (derivational analogy,
 * Veloso and Carbonell 1993). The two must be isomorphic in all that has been seen: the description,
 * the goal, and each state so far with its legal moves. The isomorphism is found again whenever a
 * state shows something new, and the precedent is dropped once there is none.
 */
public final class Precedent {
  /** A world with more facts or legal moves than this is not compared. */
  private static final int MOST_FACTS = 50_000;

  /** What one world shows. Hints come from analysis, which may read a twin otherwise. */
  private static final class Witness {
    final Set<Term> opening = new LinkedHashSet<>();
    final Set<Term> hints = new LinkedHashSet<>();
    private final Prolog prolog;

    Witness(PreparedWorld prepared, World world) {
      Predicate<String> isOwn = name -> name.startsWith(prepared.names().prefix());
      Description description = world.description();
      description.facts().forEach(fact -> opening.add(term("always", fact)));
      description.objects().forEach((object, types) -> types.forEach(type -> opening.add(term("typed", object, type))));
      prolog = prepared.theories().learning().open();
      world.rules().ifPresent(rules -> rules.findings().forEach(finding -> prolog.add(term("known", finding))));
      description.facts().forEach(fact -> prolog.add(term("fact", fact)));
      for (Term conjunct : world.goal()) {
        ownParts(Terms.mapLeaves(conjunct, leaf -> leaf instanceof Var ? term("any") : leaf), isOwn)
            .forEach(part -> (world.rules().isPresent() ? hints : opening).add(term(conjunct.is("not", 1) ? "shunned" : "wanted", part)));
      }
      prolog.answers(term("invariantFinding", new Var("Finding"))).forEach(answer -> hints.add(answer.arg(0)));
    }

    private static Stream<Term> ownParts(Term term, Predicate<String> isOwn) {
      return isOwn.test(term.name()) ? Stream.of(term) : term.args().stream().flatMap(arg -> ownParts(arg, isOwn));
    }

    /** Returns what a state of a trial adds to what was seen before it. */
    Set<Term> scene(List<Percept> states, List<Term> moves, int turn) {
      Set<Term> scene = new LinkedHashSet<>();
      Term time = Int.of(turn);
      Set<Term> before = new HashSet<>(turn == 0 ? List.of() : states.get(turn - 1).facts());
      Percept now = states.get(turn);
      now.facts().stream().filter(fact -> !before.remove(fact)).forEachOrdered(fact -> scene.add(term("came", time, fact)));
      before.stream().sorted().forEach(fact -> scene.add(term("went", time, fact)));
      now.legal().sample(MOST_FACTS).forEach(move -> scene.add(term("legal", time, move)));
      scene.addAll(turn == 0 ? List.of() : List.of(term("played", time, moves.get(turn - 1))));
      prolog.replace(new Indicator(Program.HOLDS, 1), now.facts().stream().map(fact -> term(Program.HOLDS, fact)).toList());
      for (Term move : now.legal().sample(MOST_FACTS)) {
        prolog.answers(term("pointsAt", move, new Var("Fact"))).forEach(answer -> scene.add(term("pointsAt", time, move, answer.arg(1))));
      }
      return scene;
    }
  }

  private final PreparedWorld source;
  private final PreparedWorld target;
  private final Witness theirs;
  private final Witness ours;
  private final List<Percept> states;
  private final List<Term> moves;
  private final Set<Term> sourceSeen = new LinkedHashSet<>();
  private final Set<Term> targetSeen = new LinkedHashSet<>();
  private final Set<String> distrusted = new HashSet<>();
  private Optional<Isomorphism> identity = Optional.empty();
  private int turns;
  private boolean isRefuted;

  private Precedent(PreparedWorld source, World then, PreparedWorld target, World now, List<Percept> states, List<Term> moves) {
    this.source = source;
    this.target = target;
    this.states = states;
    this.moves = moves;
    theirs = new Witness(source, then);
    ours = new Witness(target, now);
    Stream.of(theirs.opening, theirs.hints).forEach(sourceSeen::addAll);
    Stream.of(ours.opening, ours.hints).forEach(targetSeen::addAll);
  }

  /** Returns a source's shortest win as a precedent, if the target starts out looking the same. */
  public static Optional<Precedent> of(LearnedGame learned, PreparedWorld target, World now, Percept start) {
    Optional<Trial> win = learned.trials().stream().filter(Trial::isWin).min(Comparator.comparingInt(trial -> trial.turns().size()));
    if (win.isEmpty() || !learned.world().isPlayable() || now.description().facts().size() > MOST_FACTS
        || !(win.get().start().isEmpty() || win.get().start().size() == start.facts().size())) {
      return Optional.empty();
    }
    try (World then = learned.world().instances().get()) {
      List<Percept> states = new ArrayList<>(List.of(then.reset(0)));
      if (then.description().facts().size() != now.description().facts().size() || states.get(0).facts().size() != start.facts().size()) {
        return Optional.empty();
      }
      List<Term> moves = win.get().moves().stream().map(learned.world().names()::conceal).toList();
      moves.stream()
          .takeWhile(move -> !states.get(states.size() - 1).isOver() && states.get(states.size() - 1).legal().contains(move))
          .forEachOrdered(move -> states.add(then.step(move)));
      return states.size() > moves.size() && states.get(moves.size()).score() == win.get().score()
          ? Optional.of(new Precedent(learned.world(), then, target, now, states, moves))
          : Optional.empty();
    }
  }

  /** Compares the target's trial so far with the source's, and returns the move that comes next. */
  public Optional<Term> follow(List<Percept> met, List<Term> played) {
    isRefuted |= met.size() < turns || met.size() > moves.size();
    for (; !isRefuted && turns < met.size(); turns++) {
      Set<Term> expected = theirs.scene(states, moves, turns);
      Set<Term> seen = ours.scene(met, played, turns);
      sourceSeen.addAll(expected);
      targetSeen.addAll(seen);
      if (identity.filter(found -> trusted(expected).stream().map(found::rewrite).collect(Collectors.toSet()).equals(trusted(seen))).isEmpty()) {
        Optional<Isomorphism> found = match();
        isRefuted = found.isEmpty();
        identity = found;
      }
    }
    return identity.filter(found -> !isRefuted).map(found -> found.rewrite(moves.get(played.size())));
  }

  /** Leaves out the kinds of hint on whose number the worlds differ, and failing that all hints. */
  private Optional<Isomorphism> match() {
    Predicate<String> isOwn = name -> name.startsWith(source.names().prefix()) || name.startsWith(target.names().prefix());
    Set<String> hints = new TreeSet<>(Set.of("pointsAt"));
    Stream.concat(theirs.hints.stream(), ours.hints.stream()).forEach(hint -> hints.add(hint.name()));
    hints.stream().filter(kind -> count(sourceSeen, kind) != count(targetSeen, kind)).forEach(distrusted::add);
    Supplier<Optional<Isomorphism>> attempt = () -> Isomorphism.between(trusted(sourceSeen), trusted(targetSeen), isOwn);
    hints.removeAll(Set.of("dependsOn"));
    return attempt.get().or(() -> distrusted.addAll(hints) ? attempt.get() : Optional.empty());
  }

  private static long count(Set<Term> facts, String kind) {
    return facts.stream().filter(fact -> fact.name().equals(kind)).count();
  }

  private Set<Term> trusted(Set<Term> facts) {
    return facts.stream().filter(fact -> !distrusted.contains(fact.name())).collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** Returns how the source is the target in other words, as far as is known and if it is. */
  public Optional<Isomorphism> identity() {
    return identity;
  }

  /** Returns an analogy with the pairs that the isomorphism gives in the place of its own. */
  public Analogy corrected(Analogy analogy) {
    if (identity.isEmpty()) {
      return analogy;
    }
    Isomorphism found = identity.get();
    Map<String, Analogy.Pair> known = new HashMap<>();
    analogy.pairs().forEach(pair -> known.put(pair.source(), pair));
    List<Analogy.Pair> pairs = new ArrayList<>();
    Set<Term> constants = found.constants().keySet();
    found.symbols().forEach(
        (own, partner) -> {
          Optional<Analogy.Pair> old = Optional.ofNullable(known.get(source.show(own)));
          pairs.add(
              new Analogy.Pair(
                  source.show(own),
                  target.show(partner),
                  found.orderOf(own.name()),
                  old.map(Analogy.Pair::basis).orElse(constants.contains(own) ? Analogy.Basis.STRUCTURE : Analogy.Basis.METAMAPPING),
                  old.filter(Analogy.Pair::used).isPresent(),
                  old.filter(pair -> pair.target().equals(target.show(partner))).map(Analogy.Pair::evidence).orElse(List.of())));
        });
    analogy.pairs().stream()
        .filter(old -> pairs.stream().noneMatch(pair -> pair.source().equals(old.source()) || pair.target().equals(old.target())))
        .toList()
        .forEach(pairs::add);
    pairs.sort(Comparator.comparing(Analogy.Pair::basis).thenComparing(Analogy.Pair::source));
    return new Analogy(analogy.source(), 100, pairs, List.of(), analogy.base(), analogy.target());
  }
}
