package kindred.transfer.mapping.outline;

import java.util.ArrayList;
import java.util.Collections;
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
import java.util.stream.Collectors;
import kindred.learner.Belief;
import kindred.learner.Trial;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.transfer.LearnedGame;
import kindred.transfer.PreparedWorld;
import kindred.transfer.mapping.Analogy;
import kindred.world.OpenRules;
import kindred.world.Percept;
import kindred.world.World;

/**
 * Replays a source's win in a target that is the same problem in other words (derivational analogy,
 * Veloso and Carbonell 1993). The two must be isomorphic in all that has been seen: the
 * description, the goal, and each state so far with its legal moves. The isomorphism is found again
 * whenever a state shows something new, and the precedent is dropped once there is none.
 */
public final class PrecedentTrial {
  private final PreparedWorld source;
  private final PreparedWorld target;
  private final Scenes theirs;
  private final Scenes ours;
  private final Optional<OpenRules> rules;
  private final List<Percept> states;
  private final List<Term> moves;
  private final Set<String> distrusted = new HashSet<>();
  private Optional<Isomorphism> identity = Optional.empty();
  private int turns;
  private boolean isRefuted;

  private PrecedentTrial(
      PreparedWorld source,
      World then,
      PreparedWorld target,
      World now,
      List<Percept> states,
      List<Term> moves) {
    this.source = source;
    this.target = target;
    this.states = states;
    this.moves = moves;
    theirs = new Scenes(source, then);
    ours = new Scenes(target, now);
    rules = now.rules();
  }

  /** Returns a source's shortest win as a precedent, if the target starts out looking the same. */
  public static Optional<PrecedentTrial> of(
      LearnedGame learned, PreparedWorld target, World now, Percept start) {
    Optional<Trial> win =
        learned.trials().stream()
            .filter(Trial::isWin)
            .min(Comparator.comparingInt(trial -> trial.turns().size()));
    if (win.isEmpty()
        || !learned.world().isPlayable()
        || now.description().facts().size() > Scenes.MOST_FACTS
        || !(win.get().start().isEmpty() || win.get().start().size() == start.facts().size())) {
      return Optional.empty();
    }
    try (World then = learned.world().instances().get()) {
      List<Percept> states = new ArrayList<>(List.of(then.reset(0)));
      if (then.description().facts().size() != now.description().facts().size()
          || states.get(0).facts().size() != start.facts().size()) {
        return Optional.empty();
      }
      List<Term> moves = win.get().moves().stream().map(learned.world().names()::conceal).toList();
      moves.stream()
          .takeWhile(
              move ->
                  !states.get(states.size() - 1).isOver()
                      && states.get(states.size() - 1).legal().contains(move))
          .forEachOrdered(move -> states.add(then.step(move)));
      return states.size() > moves.size() && states.get(moves.size()).score() == win.get().score()
          ? Optional.of(new PrecedentTrial(learned.world(), then, target, now, states, moves))
          : Optional.empty();
    }
  }

  /** Compares the target's trial so far with the source's, and returns the move that comes next. */
  public Optional<Term> follow(List<Percept> met, List<Term> played) {
    isRefuted |= met.size() < turns || met.size() > moves.size();
    for (; !isRefuted && turns < met.size(); turns++) {
      Set<Term> expected = theirs.add(states, moves, turns);
      Set<Term> seen = ours.add(met, played, turns);
      if (identity
          .filter(
              found ->
                  trusted(expected).stream()
                      .map(found::rewrite)
                      .collect(Collectors.toSet())
                      .equals(trusted(seen)))
          .isEmpty()) {
        Optional<Isomorphism> found = match();
        isRefuted = found.isEmpty();
        identity = found;
      }
    }
    return identity
        .filter(found -> !isRefuted)
        .map(found -> found.rewrite(moves.get(played.size())));
  }

  /**
   * Finds an isomorphism with all the kinds of hint that allow one, and one that wins if it can.
   */
  private Optional<Isomorphism> match() {
    if (find(any -> true).isEmpty()) {
      Set<String> doubted = new TreeSet<>(theirs.hintKinds());
      doubted.addAll(ours.hintKinds());
      doubted.removeAll(distrusted);
      distrusted.addAll(doubted);
      if (find(any -> true).isEmpty()) {
        return Optional.empty();
      }
      for (String kind : doubted) {
        distrusted.remove(kind);
        distrusted.addAll(find(any -> true).isEmpty() ? Set.of(kind) : Set.of());
      }
    }
    return find(this::wouldWin).or(() -> find(any -> true));
  }

  private Optional<Isomorphism> find(Predicate<Isomorphism> isAcceptable) {
    return Isomorphism.between(
        trusted(theirs.seen()),
        trusted(ours.seen()),
        name ->
            name.startsWith(source.names().prefix()) || name.startsWith(target.names().prefix()),
        isAcceptable);
  }

  /** Asks open rules about the last state of the win. */
  private boolean wouldWin(Isomorphism found) {
    Percept last = states.get(moves.size());
    return rules
        .map(open -> open.score(inTargetsWords(last.facts(), found)) == last.score())
        .orElse(true);
  }

  /** Rewrites some terms, as far as the target has words for them. */
  private List<Term> inTargetsWords(List<Term> terms, Isomorphism found) {
    return terms.stream()
        .map(found::rewrite)
        .filter(
            term ->
                Terms.subterms(term).stream()
                    .noneMatch(part -> part.name().startsWith(source.names().prefix())))
        .toList();
  }

  private Set<Term> trusted(Set<Term> facts) {
    return facts.stream()
        .filter(fact -> !distrusted.contains(fact.name()))
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** Returns how the source is the target in other words, as far as is known and if it is. */
  public Optional<Isomorphism> identity() {
    return identity;
  }

  /**
   * Returns all that was learned of the source, as far as the target has words for it, if it has
   * the same goal and influences. Only open rules show enough of a target, before it is played, for
   * the order of every argument.
   */
  public List<Belief> inTargetsWords(LearnedGame learned) {
    return identity
        .filter(
            found ->
                rules.isPresent() && Collections.disjoint(distrusted, Scenes.GOAL_AND_INFLUENCES))
        .stream()
        .flatMap(
            found ->
                learned.knowledge().stream()
                    .flatMap(
                        fact ->
                            inTargetsWords(List.of(fact), found).stream()
                                .map(image -> new Belief(image, learned.origin(fact)))))
        .toList();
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
    found
        .symbols()
        .forEach(
            (own, partner) -> {
              Optional<Analogy.Pair> old = Optional.ofNullable(known.get(source.show(own)));
              pairs.add(
                  new Analogy.Pair(
                      source.show(own),
                      target.show(partner),
                      found.orderOf(own.name()),
                      old.map(Analogy.Pair::basis)
                          .orElse(
                              constants.contains(own)
                                  ? Analogy.Basis.STRUCTURE
                                  : Analogy.Basis.METAMAPPING),
                      old.filter(Analogy.Pair::used).isPresent(),
                      old.filter(pair -> pair.target().equals(target.show(partner)))
                          .map(Analogy.Pair::evidence)
                          .orElse(List.of())));
            });
    analogy.pairs().stream()
        .filter(
            old ->
                pairs.stream()
                    .noneMatch(
                        pair ->
                            pair.source().equals(old.source())
                                || pair.target().equals(old.target())))
        .toList()
        .forEach(pairs::add);
    pairs.sort(Comparator.comparing(Analogy.Pair::basis).thenComparing(Analogy.Pair::source));
    return new Analogy(analogy.source(), 100, pairs, List.of(), analogy.base(), analogy.target());
  }
}
