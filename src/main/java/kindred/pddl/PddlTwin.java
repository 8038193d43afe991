package kindred.pddl;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.world.Scrambling;

/** Writes a problem and its domain in other words, with the arguments of everything permuted. */
public final class PddlTwin {
  private static final Set<String> KEYWORDS =
      Set.of(
          "define",
          "domain",
          "problem",
          "and",
          "or",
          "not",
          "imply",
          "forall",
          "exists",
          "when",
          "either",
          "object",
          "number",
          "increase",
          "total-cost",
          "minimize",
          "maximize",
          "-",
          "=");

  private final Scrambling scrambling;
  private final Set<String> predicates;

  private PddlTwin(PlanningTask task, Scrambling scrambling) {
    this.scrambling = scrambling;
    predicates =
        task.vocabulary.predicates.stream()
            .map(Vocabulary.Symbol::name)
            .collect(Collectors.toSet());
  }

  /** Returns the text of the twin's domain, and then that of its problem. */
  public static List<String> of(PlanningTask task, Scrambling scrambling) {
    PddlTwin twin = new PddlTwin(task, scrambling);
    return task.definitions.stream().map(twin::definition).toList();
  }

  private String definition(Form form) {
    Map<Boolean, List<Form>> byAction =
        form.items().stream()
            .skip(2)
            .collect(Collectors.partitioningBy(section -> section.head().equals(":action")));
    return Stream.concat(
            byAction.getOrDefault(false, List.of()).stream(),
            scrambling.shuffled(byAction.getOrDefault(true, List.of())).stream())
        .map(this::section)
        .collect(
            Collectors.joining("\n  ", "(define " + formula(form.items().get(1)) + "\n  ", ")\n"));
  }

  private String section(Form section) {
    List<Form> rest = section.rest();
    Stream<String> parts =
        switch (section.head()) {
          case ":objects", ":constants" -> scrambling.shuffled(typed(rest)).stream();
          case ":predicates" -> scrambling.shuffled(rest).stream().map(this::declaration);
          case ":init" -> scrambling.shuffled(rest).stream().map(this::formula);
          case ":derived" -> Stream.of(declaration(rest.get(0)), formula(rest.get(1)));
          case ":action" ->
              IntStream.range(0, rest.size())
                  .mapToObj(
                      i ->
                          i > 0 && rest.get(i - 1).word().equals(":parameters")
                              ? list(
                                  scrambling
                                      .reordered(
                                          ":action " + rest.get(0).word(),
                                          typed(rest.get(i).items()))
                                      .stream())
                              : formula(rest.get(i)));
          default -> rest.stream().map(this::formula);
        };
    return list(Stream.concat(Stream.of(section.head()), parts));
  }

  private String declaration(Form form) {
    return list(
        Stream.concat(
            Stream.of(word(form.head())),
            scrambling.reordered(form.head(), typed(form.rest())).stream()));
  }

  /** Writes each name of a typed list with its own type, so that they can stand in any order. */
  private List<String> typed(List<Form> items) {
    boolean hasTypes = items.stream().anyMatch(item -> item.word().equals("-"));
    return Vocabulary.typedList(items).stream()
        .map(
            each -> {
              List<String> types = each.types().stream().map(this::word).toList();
              String type =
                  types.size() == 1
                      ? types.get(0)
                      : list(Stream.concat(Stream.of("either"), types.stream()));
              return word(each.form().word()) + (hasTypes ? " - " + type : "");
            })
        .toList();
  }

  private String formula(Form form) {
    if (!form.isList()) {
      return word(form.word());
    }
    boolean isAtom =
        predicates.contains(form.head()) && form.rest().stream().noneMatch(Form::isList);
    Stream<Form> items =
        isAtom
            ? Stream.concat(
                Stream.of(form.items().get(0)),
                scrambling.reordered(form.head(), form.rest()).stream())
            : form.items().stream();
    return list(items.map(this::formula));
  }

  private String word(String word) {
    return KEYWORDS.contains(word) || word.matches("[?:].*|-?[0-9.]+")
        ? word
        : scrambling.name(word);
  }

  private static String list(Stream<String> items) {
    return items.collect(Collectors.joining(" ", "(", ")"));
  }
}
