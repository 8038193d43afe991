package kindred.induction.formats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import kindred.induction.ArgumentType;
import kindred.induction.ArgumentType.Scale;
import kindred.induction.Examples;
import kindred.induction.ModeDeclaration;
import kindred.induction.Target;
import kindred.induction.TaskBuilder;
import kindred.induction.background.IndexedRelation;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Spelling;
import kindred.io.Text;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Real;
import kindred.term.Sentence;
import kindred.term.Struct;
import kindred.term.Term;

/** Reads a FOIL 6 {@code .d} file: types, then relations, then tests. */
public final class FoilFile {
  private static final Pattern INTEGER = Pattern.compile("0|-?[1-9]\\d{0,17}");
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
  private static final Set<String> NO_VALUE = Set.of("?", "^");

  /** A recursive literal with no key may have a new variable if it has no more places than this. */
  private static final int FEW_PLACES = 4;

  /** A type, with its constants by their written names. */
  private static final class Domain {
    final Map<String, Term> values = new HashMap<>();
    ArgumentType type;

    Domain(ArgumentType type) {
      this.type = type;
    }
  }

  /** A relation as the file gives it. */
  private static final class Table {
    final String name;
    final List<Domain> domains = new ArrayList<>();
    final List<String> keys = new ArrayList<>();
    final List<Term> positives = new ArrayList<>();
    final List<Term> negatives = new ArrayList<>();
    final List<Term> testPositives = new ArrayList<>();
    final List<Term> testNegatives = new ArrayList<>();
    final boolean isTarget;
    final Position position;
    boolean closed = true;

    Table(String name, boolean isTarget, Position position) {
      this.name = name;
      this.isTarget = isTarget;
      this.position = position;
    }

    List<String> types() {
      return domains.stream().map(domain -> domain.type.name()).toList();
    }
  }

  private final FoilLexer in;
  private final Map<String, Domain> domains = new LinkedHashMap<>();
  private final Map<String, Table> tables = new LinkedHashMap<>();

  private FoilFile(Text text) {
    in = new FoilLexer(text);
  }

  public static void read(Text text, TaskBuilder task) {
    FoilFile file = new FoilFile(text);
    while (file.in.peekPastLines() != FoilLexer.END) {
      if (file.in.isNameBefore(':') && file.tables.isEmpty()) {
        file.readType();
      } else if (file.in.isNameBefore('(')) {
        file.readRelation();
      } else {
        file.readTests();
      }
    }
    if (file.tables.values().stream().noneMatch(table -> table.isTarget)) {
      throw new InputException(
          Position.of(text.name()), "there is no target: a relation whose name has no *");
    }
    file.addTo(task);
  }

  private void readType() {
    Scale scale =
        in.accept('*') ? Scale.ORDERED : in.accept('#') ? Scale.UNORDERED : Scale.DISCOVERED;
    String name = in.name("the name of a type");
    if (domains.containsKey(name)) {
      throw in.fault("the type " + name + " is declared twice");
    }
    in.expect(':', "after the name of a type");
    Map<String, Term> members = new LinkedHashMap<>();
    List<Term> constants = new ArrayList<>();
    do {
      in.peekPastLines();
      boolean theory = in.accept('*');
      String written = in.name("a constant of the type " + name);
      members.put(written, constant(written));
      constants.addAll(theory ? List.of(constant(written)) : List.of());
      in.peekPastLines();
    } while (in.accept(','));
    in.expect('.', "at the end of the type " + name);
    boolean continuous =
        members.size() == 1 && members.keySet().iterator().next().equalsIgnoreCase("continuous");
    Domain domain =
        new Domain(
            continuous
                ? ArgumentType.named(name).continuous()
                : new ArgumentType(name, List.copyOf(members.values()), constants, scale, false));
    domain.values.putAll(continuous ? Map.of() : members);
    domains.put(name, domain);
  }

  private static Term constant(String written) {
    return INTEGER.matcher(written).matches() ? Int.of(Long.parseLong(written)) : new Atom(written);
  }

  private void readRelation() {
    Position start = in.position();
    boolean target = !in.accept('*');
    Table table = new Table(in.name("the name of a relation"), target, start);
    if (tables.putIfAbsent(table.name, table) != null) {
      throw new InputException(start, "the relation " + table.name + " is declared twice");
    }
    readHeader(table);
    while (!isAtEnd(table)) {
      if (in.accept(';')) {
        table.closed = false;
      } else {
        (table.closed ? table.positives : table.negatives).add(readTuple(table));
        in.expectEndOfLine("the " + table.domains.size() + " values of a tuple");
      }
    }
  }

  private void readHeader(Table table) {
    in.expect('(', "after the name of a relation");
    do {
      String type = in.name("the name of a type");
      table.domains.add(known(domains, type, "type"));
    } while (in.accept(','));
    in.expect(')', "after the types of " + table.name);
    if (table.domains.size() > IndexedRelation.MAX_ARITY && !table.isTarget) {
      throw in.fault(
          "a background relation may have at most " + IndexedRelation.MAX_ARITY + " arguments");
    }
    if (in.peek() != '\n' && in.peek() != FoilLexer.END) {
      table.keys.addAll(List.of(in.name("a key").replaceAll("\\s", "").split("/")));
    }
    if (!table.keys.stream().allMatch(key -> key.matches("[-#]{" + table.domains.size() + "}"))) {
      throw in.fault("a key has one # or - for each of the " + table.domains.size() + " arguments");
    }
  }

  private <T> T known(Map<String, T> declared, String name, String what) {
    T found = declared.get(name);
    if (found == null) {
      throw in.fault(
          "there is no %s '%s'%s".formatted(what, name, Spelling.hint(name, declared.keySet())));
    }
    return found;
  }

  private boolean isAtEnd(Table table) {
    if (in.peekPastLines() == FoilLexer.END) {
      throw in.fault(
          "the tuples of " + table.name + " must end with a line that holds a full stop");
    }
    return in.accept('.');
  }

  private Term readTuple(Table table) {
    Term[] values = new Term[table.domains.size()];
    for (int i = 0; i < values.length; i++) {
      if (i > 0 && !in.accept(',')) {
        throw in.fault(
            "a tuple of %s has %d values, not %d".formatted(table.name, values.length, i));
      }
      Domain domain = table.domains.get(i);
      String written = in.name("a value");
      Term known = domain.values.get(written);
      values[i] = known != null ? known : newValue(written, domain);
      if (domain.type.scale() == Scale.CONTINUOUS) {
        in.skipBarePoint();
      }
    }
    return Struct.of(table.name, values);
  }

  private Term newValue(String written, Domain domain) {
    ArgumentType type = domain.type;
    Term value;
    if (NO_VALUE.contains(written)) {
      value = new Atom(written);
      domain.type =
          type.scale() == Scale.CONTINUOUS
              ? new ArgumentType(type.name(), List.of(value), List.of(), type.scale(), false)
              : type;
    } else if (type.scale() != Scale.CONTINUOUS) {
      throw in.fault(
          "'%s' is not a constant of the type %s%s"
              .formatted(written, type.name(), Spelling.hint(written, domain.values.keySet())));
    } else if (NUMBER.matcher(written).matches() && Double.isFinite(Double.parseDouble(written))) {
      double number = Double.parseDouble(written);
      value =
          number == Math.rint(number) && Math.abs(number) < 1e15
              ? Int.of((long) number)
              : new Real(number);
    } else {
      throw in.fault("'" + written + "' is not a number, and " + type.name() + " is continuous");
    }
    domain.values.put(written, value);
    return value;
  }

  private void readTests() {
    if (tables.isEmpty()) {
      throw in.fault(
          "expected a type, such as 'Person: ann, bob.', or a relation, such as 'adult(Person)'");
    }
    Table table = known(tables, in.name("the name of a relation to test"), "relation");
    while (!isAtEnd(table)) {
      Term goal = readTuple(table);
      in.expect(':', "and then + or - after a test tuple");
      if (in.accept('+')) {
        table.testPositives.add(goal);
      } else {
        in.expect('-', "or '+' after the colon");
        table.testNegatives.add(goal);
      }
      in.expectEndOfLine("a test");
    }
  }

  private void addTo(TaskBuilder task) {
    domains.values().forEach(domain -> task.type(domain.type));
    long targets = tables.values().stream().filter(table -> table.isTarget).count();
    for (Table table : tables.values()) {
      List<Term> facts = !table.isTarget || targets > 1 ? table.positives : List.of();
      facts.forEach(fact -> task.clause(new Sentence(fact, table.position)));
      if (facts.isEmpty()) {
        task.dynamic(new Indicator(table.name, table.domains.size()));
      }
      if (table.isTarget) {
        task.target(target(table));
      }
    }
  }

  private Target target(Table table) {
    if (table.closed && table.domains.stream().anyMatch(d -> d.type.scale() == Scale.CONTINUOUS)) {
      throw new InputException(
          table.position, table.name + " has a continuous argument, so it needs negative tuples");
    }
    List<ModeDeclaration> body = new ArrayList<>();
    for (Table other : tables.values()) {
      if (other.domains.size() <= IndexedRelation.MAX_ARITY) {
        body.addAll(
            other.equals(table) && other.keys.isEmpty() ? recursiveModes(table) : modes(other));
      }
    }
    ModeDeclaration head =
        table.keys.isEmpty()
            ? ModeDeclaration.flat(table.name, table.types(), i -> true)
            : modes(table).get(0);
    Examples test = new Examples(table.testPositives, table.testNegatives);
    return new Target(
        head, body, new Examples(table.positives, table.negatives), test, table.closed);
  }

  private static List<ModeDeclaration> modes(Table table) {
    if (table.keys.isEmpty()) {
      return table.positives.size() == 1
          ? List.of(ModeDeclaration.flat(table.name, table.types(), i -> false))
          : ModeDeclaration.undirected(table.name, table.types());
    }
    return table.keys.stream()
        .map(key -> ModeDeclaration.flat(table.name, table.types(), i -> key.charAt(i) == '#'))
        .toList();
  }

  private static List<ModeDeclaration> recursiveModes(Table table) {
    int places = table.domains.size();
    return IntStream.rangeClosed(places <= FEW_PLACES ? 0 : places, places)
        .mapToObj(free -> ModeDeclaration.flat(table.name, table.types(), i -> i != free))
        .toList();
  }
}
