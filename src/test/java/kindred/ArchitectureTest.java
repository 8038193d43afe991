package kindred;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.properties.HasName;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds the code to the layers in docs/architecture.md. */
class ArchitectureTest {
  private static final List<Set<String>> ROWS =
      List.of(
          Set.of("io"),
          Set.of("term", "experiment", "report"),
          Set.of("prolog", "rules"),
          Set.of("kb", "world", "datalog"),
          Set.of("gdl", "pddl", "analogy", "induction", "planning"),
          Set.of("analysis", "learner", "generator"),
          Set.of("transfer", "go", "opponent", "freeciv"),
          Set.of("workbench"),
          Set.of("cli", "repl"));
  private static final Set<String> ARROWS = Set.of("experiment -> report", "cli -> repl");
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("kindred");

  @Test
  void aPackageUsesOnlyLowerRowsAndTheArrows() {
    Set<String> breaches = new TreeSet<>();
    for (JavaClass user : CODE) {
      for (Dependency dependency : user.getDirectDependenciesFromSelf()) {
        String from = part(user);
        String to = part(dependency.getTargetClass());
        if (!to.isEmpty()
            && !to.equals(from)
            && row(to) >= row(from)
            && !ARROWS.contains(from + " -> " + to)) {
          breaches.add(user.getName() + " -> " + to);
        }
      }
    }
    assertEquals(Set.of(), breaches);
  }

  @Test
  void noTwoPublicClassesShareAName() {
    Map<String, Long> counts =
        CODE.stream()
            .filter(type -> type.isTopLevelClass() && type.getModifiers().contains(PUBLIC))
            .collect(groupingBy(JavaClass::getSimpleName, counting()));
    counts.values().removeIf(count -> count == 1);
    assertEquals(Map.of(), counts);
  }

  @Test
  void noPackageHasOver25Files() {
    Map<String, Long> counts =
        CODE.stream()
            .filter(JavaClass::isTopLevelClass)
            .collect(groupingBy(JavaClass::getPackageName, counting()));
    counts.values().removeIf(count -> count <= 25);
    assertEquals(Map.of(), counts);
  }

  @Test
  void theLearnerCannotReachTheRules() {
    noClasses()
        .that()
        .resideInAPackage("kindred.learner..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "kindred.gdl..", "kindred.pddl..", "kindred.analysis..", "kindred.rules..")
        .check(CODE);
  }

  @Test
  void onlyOnePackageKnowsTuProlog() {
    noClasses()
        .that()
        .resideOutsideOfPackage("kindred.prolog..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("it.unibo.tuprolog..")
        .check(CODE);
  }

  /**
   * Freeciv's server gets its game in a temporary folder, where nothing can be lost, and a Prolog
   * program's stream is written as it goes.
   */
  @Test
  void everyFileIsWrittenAtomically() {
    noClasses()
        .that()
        .haveNameNotMatching(
            "kindred\\.(io\\.AtomicFiles|freeciv\\.server\\.Server|prolog\\.streams\\.Streams)")
        .should()
        .callCodeUnitWhere(
            target(
                HasName.AndFullName.Predicates.fullNameMatching(
                    "java\\.nio\\.file\\.Files\\.(write|copy|move|newOutputStream|newBufferedWriter|newByteChannel).*"
                        + "|java\\.io\\.(FileOutputStream|FileWriter|RandomAccessFile)\\..*")))
        .check(CODE);
  }

  private static String part(JavaClass type) {
    String name = type.getBaseComponentType().getPackageName();
    return name.startsWith("kindred.") ? name.replaceFirst("kindred\\.([a-z]+).*", "$1") : "";
  }

  private static int row(String part) {
    return IntStream.range(0, ROWS.size())
        .filter(i -> ROWS.get(i).contains(part))
        .findFirst()
        .orElseThrow();
  }
}
