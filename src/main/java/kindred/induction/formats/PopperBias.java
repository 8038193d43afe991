package kindred.induction.formats;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.induction.ArgumentType;
import kindred.induction.ModeDeclaration;
import kindred.induction.Setting;
import kindred.induction.TaskBuilder;
import kindred.induction.background.IndexedRelation;
import kindred.induction.background.SymbolTable;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import kindred.prolog.Theory;
import kindred.rules.StratifiedProgram;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Sentence;
import kindred.term.Struct;
import kindred.term.Term;

/**
 * Reads Popper's {@code bias.pl}, which is answer set programming. Its facts and plain rules are
 * evaluated. Of its constraints, only "one variable of this type in a clause" is understood.
 */
final class PopperBias {
  private static final int MOST_FORMS = 64;
  private static final Pattern COMMENT = Pattern.compile("(?s)%\\*.*?\\*%|%[^\n]*");
  private static final Pattern FULL_STOP = Pattern.compile("(?<!\\.)\\.(?![.\\d])");
  private static final Pattern BEYOND_PROLOG =
      Pattern.compile("(?s)^\\s*:[-~].*|.*([#{]|[A-Z]\\w*\\s*\\.\\.|\\.\\.\\s*[a-zA-Z]).*");
  private static final Pattern HARMLESS = Pattern.compile("#(show|defined).*");
  private static final Pattern ONE_VARIABLE =
      Pattern.compile(":-clause\\(\\w+\\),#count\\{\\w+:var_type\\(\\w+,\\w+,(\\w+)\\)}(!=|>)1");
  private static final Set<String> UNDERSTOOD =
      Set.of(
          "head_pred/2",
          "body_pred/2",
          "type/2",
          "direction/2",
          "enable_recursion/0",
          "max_body/1",
          "max_clauses/1",
          "max_rules/1",
          "magic_value_type/1",
          "magic_type/1",
          "constant/2",
          "enable_negation/0",
          "enable_pi/0",
          "max_vars/1",
          "non_datalog/0",
          "allow_singletons/0",
          "magic_value/2",
          "magic_value_all/0");

  private final Text text;
  private final TaskBuilder task;
  private final Map<Term, Position> facts = new LinkedHashMap<>();

  private PopperBias(Text text, TaskBuilder task) {
    this.text = text;
    this.task = task;
  }

  /** Adds the modes and settings to a task, and returns the types that may have constants. */
  static List<String> read(Text text, TaskBuilder task) {
    PopperBias bias = new PopperBias(text, task);
    bias.evaluate(Theory.read(bias.asProlog(), TaskBuilder.NOTATION).sentences());
    bias.declare();
    return Stream.of("magic_value_type", "magic_type")
        .flatMap(name -> bias.all(name, 1))
        .map(fact -> fact.arg(0).name())
        .toList();
  }

  /** Returns the text with all that is not Prolog blanked out, so that positions stay true. */
  private Text asProlog() {
    String plain = COMMENT.matcher(text.content()).replaceAll(comment -> blank(comment.group()));
    StringBuilder prolog = new StringBuilder();
    Matcher stop = FULL_STOP.matcher(plain);
    int start = 0;
    int line = 1;
    for (; stop.find(); start = stop.end()) {
      String statement = plain.substring(start, stop.start());
      int lead = statement.length() - statement.stripLeading().length();
      line += lines(statement.substring(0, lead));
      Position position = new Position(text.name(), line, 1);
      line += lines(statement.substring(lead));
      if (BEYOND_PROLOG.matcher(statement).matches()) {
        constrain(statement.replaceAll("\\s", ""), position);
        prolog.append(blank(statement)).append(' ');
      } else {
        prolog.append(statement, 0, lead).append(clauses(statement.substring(lead), position));
      }
    }
    return new Text(text.name(), prolog + plain.substring(start));
  }

  private static String blank(String text) {
    return text.replaceAll("[^\n]", " ");
  }

  /** Writes a fact or a plain rule as Prolog clauses, on as many lines as it had. */
  private static String clauses(String statement, Position position) {
    List<String> choices = AspPools.expand(statement, position);
    String clauses =
        choices.stream()
            .map(choice -> choices.size() == 1 ? choice : choice.replace('\n', ' '))
            .map(
                choice ->
                    choice.replaceAll(",(\\s*\\))", " $1").replace("!=", "\\=").replace("<=", "=<")
                        + ". ")
            .collect(Collectors.joining());
    return clauses + "\n".repeat(Math.max(0, lines(statement) - lines(clauses)));
  }

  private static int lines(String text) {
    return (int) text.chars().filter(c -> c == '\n').count();
  }

  private void constrain(String statement, Position position) {
    Matcher unique = ONE_VARIABLE.matcher(statement);
    if (unique.matches()) {
      task.type(task.typeNamed(unique.group(1)).oncePerClause());
    } else if (!HARMLESS.matcher(statement).matches()) {
      task.disobey("the statement at %s:%d".formatted(position.file(), position.line()));
    }
  }

  private void evaluate(List<Sentence> sentences) {
    sentences.stream()
        .filter(s -> !s.term().is(":-", 2))
        .forEach(s -> facts.put(s.term(), s.position()));
    List<Sentence> rules = sentences.stream().filter(s -> s.term().is(":-", 2)).toList();
    if (rules.isEmpty()) {
      return;
    }
    var evaluator = compile(sentences).evaluator();
    evaluator.limitSteps(1_000_000);
    for (Sentence rule : rules) {
      try {
        evaluator
            .answers(rule.term().arg(0))
            .forEach(fact -> facts.putIfAbsent(fact, rule.position()));
      } catch (InputException e) {
        throw new InputException(rule.position(), String.valueOf(e.getMessage()), e);
      }
    }
  }

  private StratifiedProgram compile(List<Sentence> sentences) {
    try {
      return StratifiedProgram.compile(
          sentences.stream()
              .map(Sentence::term)
              .map(
                  t ->
                      t.is(":-", 2)
                          ? new kindred.rules.LogicRule(t.arg(0), t.arg(1))
                          : kindred.rules.LogicRule.fact(t))
              .toList(),
          Set.of());
    } catch (InputException e) {
      throw new InputException(Position.of(text.name()), String.valueOf(e.getMessage()), e);
    }
  }

  private Stream<Term> all(String name, int arity) {
    return facts.keySet().stream().filter(fact -> fact.is(name, arity));
  }

  private Position positionOf(Term fact) {
    return facts.getOrDefault(fact, Position.of(text.name()));
  }

  private void declare() {
    if (all("head_pred", 2).findAny().isEmpty()) {
      throw new InputException(
          Position.of(text.name()), "there is no head_pred/2 to say what to learn");
    }
    List<Term> heads = all("head_pred", 2).toList();
    for (Term head : heads) {
      List<ModeDeclaration> modes = modes(head);
      task.head(modes.get(modes.size() - 1));
      List<Term> callable =
          heads.subList(0, heads.indexOf(head) + (has("enable_recursion") ? 1 : 0));
      callable.forEach(other -> task.body(modes(other).get(0)));
      Stream.concat(callable.stream(), all("body_pred", 2))
          .forEach(body -> task.determination(predicate(head), predicate(body)));
    }
    all("body_pred", 2).forEach(body -> modes(body).forEach(task::body));
    configure();
    defineConstants();
    facts.keySet().stream()
        .map(fact -> Indicator.of(fact).toString())
        .filter(predicate -> !UNDERSTOOD.contains(predicate))
        .forEach(task::ignore);
  }

  /**
   * Gives the task Popper's meaning. Its limit on clauses is one on recursive or inventive
   * programs.
   */
  private void configure() {
    Map.of(
            Setting.NEGATION,
            has("enable_negation"),
            Setting.INVENTION,
            has("enable_pi"),
            Setting.DATALOG,
            !has("non_datalog"),
            Setting.EQUALITY,
            false,
            Setting.CLOSED_WORLD,
            false,
            Setting.TYPE_INFERENCE,
            true)
        .forEach((setting, on) -> task.set(setting, on ? 1 : 0, Position.of(text.name())));
    all("max_body", 1).forEach(fact -> set(Setting.MAX_BODY, fact));
    all("max_vars", 1).forEach(fact -> set(Setting.MAX_VARS, fact));
    if (has("enable_recursion") || has("enable_pi")) {
      Stream.concat(all("max_clauses", 1), all("max_rules", 1))
          .forEach(fact -> set(Setting.MAX_CLAUSES, fact));
    }
  }

  private boolean has(String flag) {
    return facts.containsKey(new Atom(flag));
  }

  private void set(Setting setting, Term fact) {
    task.set(setting, SymbolTable.numberOf(fact.arg(0)), positionOf(fact));
  }

  /** A constant that no body predicate stands for becomes a theory constant. */
  private void defineConstants() {
    for (Term fact : all("constant", 2).toList()) {
      if (!facts.containsKey(Struct.of("body_pred", fact.arg(0), Int.of(1)))) {
        task.constants(fact.arg(1).name(), List.of(fact.arg(0)));
      }
    }
  }

  private Indicator predicate(Term declaration) {
    return new Indicator(declaration.arg(0).name(), arity(declaration));
  }

  /**
   * Returns a predicate's mode, and then its forms with constants in more and more magic places.
   */
  private List<ModeDeclaration> modes(Term declaration) {
    int arity = arity(declaration);
    List<String> types =
        tuple("type", declaration).orElse(Collections.nCopies(arity, ArgumentType.UNDECLARED));
    Optional<List<String>> ways = tuple("direction", declaration);
    List<List<ModeDeclaration.Place>> forms = new ArrayList<>();
    forms.add(
        IntStream.range(0, arity)
            .mapToObj(
                i ->
                    new ModeDeclaration.Place(
                        ways.map(
                                all ->
                                    all.get(i).equals("out")
                                        ? ModeDeclaration.Role.OUTPUT
                                        : ModeDeclaration.Role.INPUT)
                            .orElse(ModeDeclaration.Role.UNDECLARED),
                        types.get(i)))
            .toList());
    for (int place = 0; place < arity; place++) {
      boolean magic =
          facts.containsKey(Struct.of("magic_value", declaration.arg(0), Int.of(place)))
              || (has("magic_value_all") && declaration.is("body_pred", 2));
      if (magic && forms.size() >= MOST_FORMS) {
        task.disobey("magic values in more than 6 places of " + declaration.arg(0).name());
      }
      for (List<ModeDeclaration.Place> form :
          magic && forms.size() < MOST_FORMS
              ? List.copyOf(forms)
              : List.<List<ModeDeclaration.Place>>of()) {
        List<ModeDeclaration.Place> places = new ArrayList<>(form);
        places.set(
            place, new ModeDeclaration.Place(ModeDeclaration.Role.CONSTANT, types.get(place)));
        forms.add(places);
      }
    }
    return forms.stream()
        .map(places -> ModeDeclaration.flat(declaration.arg(0).name(), places))
        .toList();
  }

  private int arity(Term declaration) {
    double arity = SymbolTable.numberOf(declaration.arg(1));
    if (!(declaration.arg(1) instanceof Int) || arity < 0 || arity > IndexedRelation.MAX_ARITY) {
      throw new InputException(
          positionOf(declaration),
          "an arity is a whole number from 0 to " + IndexedRelation.MAX_ARITY);
    }
    return (int) arity;
  }

  /** Returns the types or directions that are declared for a predicate. */
  private Optional<List<String>> tuple(String kind, Term declaration) {
    List<Term> declared =
        all(kind, 2).filter(fact -> fact.arg(0).equals(declaration.arg(0))).toList();
    Optional<List<String>> fitting =
        declared.stream()
            .map(fact -> items(fact.arg(1)))
            .filter(items -> items.size() == arity(declaration))
            .findFirst();
    if (fitting.isEmpty() && !declared.isEmpty()) {
      task.warn(
          "%s: ignored, since %s has %d arguments"
              .formatted(
                  positionOf(declared.get(0)), declaration.arg(0).name(), arity(declaration)));
    }
    return fitting;
  }

  private static List<String> items(Term tuple) {
    List<String> items = new ArrayList<>();
    Term rest = tuple;
    for (; rest.is(",", 2); rest = rest.arg(1)) {
      items.add(rest.arg(0).name());
    }
    items.add(rest.name());
    return items;
  }
}
