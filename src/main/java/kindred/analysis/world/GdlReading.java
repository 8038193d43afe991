package kindred.analysis.world;

import static kindred.term.Terms.term;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.gdl.Game;
import kindred.term.Indicator;
import kindred.term.Sentence;
import kindred.term.Term;
import kindred.world.Description;
import kindred.world.OpenRules;

/**
 * What is read from the sentences of a game with one role, and is the same in every instance of it.
 */
record GdlReading(
    Game game,
    DependencyGraph graph,
    StaticFacts statics,
    Description description,
    List<Term> conjuncts) {
  /** Takes the names of the fluents that never change, which the game gives as plain facts. */
  static GdlReading of(Game game, Set<String> constants) {
    List<Term> sentences = game.sentences().stream().map(Sentence::term).toList();
    DependencyGraph graph = new DependencyGraph(sentences, constants);
    StaticFacts statics = new StaticFacts(game, graph);
    Signatures signatures = new Signatures(sentences, graph);
    Description description =
        new Description(
            game.name(),
            Map.of(),
            statics.facts(),
            Stream.concat(
                    signatures.inside("init", "true", "next").stream(),
                    statics.facts().stream().map(signatures::of))
                .distinct()
                .toList(),
            signatures.inside("legal", "does"),
            WinningScore.of(sentences));
    return new GdlReading(
        game,
        graph,
        statics,
        description,
        GoalConjuncts.of(game.roles().get(0), description.winningScore(), graph, statics.facts()));
  }

  /** Returns the findings that need no theory. */
  List<Term> findings() {
    Set<Indicator> listed = statics.facts().stream().map(Indicator::of).collect(Collectors.toSet());
    Resolvents resolvents = new Resolvents(graph);
    return Stream.of(
            List.of(term("player", game.roles().get(0))),
            graph.findings(),
            statics.findings(),
            new Legality(graph, resolvents, listed).findings(),
            new Influences(graph, resolvents).findings(description.moves()),
            resolvents.isCut() ? List.of(OpenRules.UNREAD) : List.<Term>of())
        .flatMap(List::stream)
        .toList();
  }
}
