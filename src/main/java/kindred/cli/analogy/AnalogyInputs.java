package kindred.cli.analogy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import kindred.analogy.Case;
import kindred.analogy.CaseFile;
import kindred.analogy.CaseSyntax;
import kindred.analogy.Parameters;
import kindred.analogy.Sme;
import kindred.analogy.TheoryVocabulary;
import kindred.analogy.Vocabulary;
import kindred.cli.Flags;
import kindred.cli.Invocation;
import kindred.cli.analogy.AnalogyOptions.Side;
import kindred.io.Folders;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import kindred.prolog.Prolog;
import kindred.prolog.Rulebase;
import kindred.term.Term;
import kindred.term.Terms;

/** The cases that a command's operands name, each a file, {@code FILE#CASE} or a folder. */
final class AnalogyInputs {
  private static final int NAMES_SHOWN = 5;

  private final Invocation call;
  private final Parameters parameters;
  private final List<Term> declarations = new ArrayList<>();
  private final List<Side> operands = new ArrayList<>();
  private final Set<String> lispFunctors = new HashSet<>();

  AnalogyInputs(Invocation call) {
    this.call = call;
    this.parameters = AnalogyOptions.parameters(call);
    call.texts(AnalogyOptions.VOCAB).forEach(text -> declare(CaseFile.readDeclarations(text)));
    call.operands().forEach(operand -> operands.add(load(operand)));
    operands.replaceAll(side -> side.syntax() == CaseSyntax.LISP ? side : foldedLikeLisp(side));
  }

  void declare(List<Term> more) {
    declarations.addAll(more);
  }

  /** Returns an operand that must name exactly one case. */
  Side single(int index) {
    Side side = operands.get(index);
    if (side.cases().size() > 1) {
      String operand = call.operands().get(index);
      throw new InputException(
          Position.of(operand),
          "holds %d cases (%s); name one as FILE#CASE"
              .formatted(
                  side.cases().size(), some(side.cases().stream().map(Case::name).toList())));
    }
    return side;
  }

  /** Returns the cases of all the operands from one on. */
  Side from(int index) {
    List<Side> sides = operands.subList(index, operands.size());
    return new Side(
        sides.stream().flatMap(side -> side.cases().stream()).toList(), sides.get(0).syntax());
  }

  /** Returns the matcher, after saying once what it assumes of undeclared predicates. */
  Sme sme() {
    if (call.has(Flags.THEORY)) {
      Prolog theories = Rulebase.of(List.of(), call.theories(), List.of()).open();
      declare(TheoryVocabulary.provedBy(theories, from(0).cases(), declarations));
      call.reportUse(theories.usedClauses());
    }
    Vocabulary vocabulary = Vocabulary.of(declarations);
    SortedSet<String> undeclared = vocabulary.undeclared(from(0).cases());
    if (!undeclared.isEmpty()) {
      call.warn(
          "no declaration for %s: assuming that names ending in Fn are functions, that the rest are relations, and that only and, or and TheSet are commutative (see --vocab)"
              .formatted(some(List.copyOf(undeclared))));
    }
    return new Sme(vocabulary, parameters);
  }

  private static String some(List<String> names) {
    String shown = names.stream().limit(NAMES_SHOWN).collect(Collectors.joining(", "));
    return names.size() > NAMES_SHOWN
        ? shown + " and " + (names.size() - NAMES_SHOWN) + " more"
        : shown;
  }

  private Side load(String operand) {
    int mark = Files.exists(Path.of(operand)) ? -1 : operand.lastIndexOf('#');
    List<Case> cases = new ArrayList<>();
    CaseSyntax syntax = CaseSyntax.STANDARD;
    for (Path path : files(Path.of(mark < 0 ? operand : operand.substring(0, mark)))) {
      CaseFile file = CaseFile.read(Text.readOrBundled(path));
      declare(file.declarations());
      cases.addAll(mark < 0 ? file.cases() : file.select(operand.substring(mark + 1)));
      syntax = file.cases().isEmpty() ? syntax : file.syntax();
      if (file.syntax() == CaseSyntax.LISP) {
        file.cases().forEach(each -> lispFunctors.addAll(each.functors()));
      }
    }
    if (cases.isEmpty()) {
      throw new InputException(Position.of(operand), "holds no case");
    }
    return new Side(cases, syntax);
  }

  private static List<Path> files(Path path) {
    if (!Folders.isFolder(path)) {
      return List.of(path);
    }
    return Folders.files(path).stream()
        .filter(file -> CaseFile.hasKnownExtension(file.getFileName().toString()))
        .toList();
  }

  /** Lisp ignores case, so its {@code greaterThan} must meet another file's in lower case. */
  private Side foldedLikeLisp(Side side) {
    return lispFunctors.isEmpty()
        ? side
        : new Side(side.cases().stream().map(this::foldedLikeLisp).toList(), side.syntax());
  }

  private Case foldedLikeLisp(Case original) {
    Set<String> functors = original.functors();
    UnaryOperator<String> fold =
        name -> {
          String lower = name.toLowerCase(Locale.ROOT);
          boolean meets = lispFunctors.contains(lower) && !lispFunctors.contains(name);
          return meets && functors.contains(name) ? lower : name;
        };
    return Case.of(
        original.name(), original.facts().stream().map(f -> Terms.mapSymbols(f, fold)).toList());
  }
}
