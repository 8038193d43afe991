package kindred.pddl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * What a domain says of its actions, in a form in which two domains can be compared. Parameters are
 * numbered, and all other variables are alike.
 *
 * @param preconditions each conjunct of each precondition, after its action's name
 * @param effects each literal that an action may make true, under whatever condition
 */
public record ActionLiterals(Set<String> preconditions, Set<String> effects) {
  /** Returns those of a task's domain. */
  public static ActionLiterals of(PlanningTask task) {
    ActionLiterals found = new ActionLiterals(new TreeSet<>(), new TreeSet<>());
    task.definitions.get(0).items().stream()
        .filter(section -> section.head().equals(":action"))
        .forEach(found::add);
    return found;
  }

  private void add(Form action) {
    List<Form> parts = action.rest();
    Map<String, String> numbers = new HashMap<>();
    for (Form parameters : part(parts, ":parameters")) {
      Vocabulary.typedList(parameters.items())
          .forEach(each -> numbers.put(each.form().word(), "#" + numbers.size()));
    }
    for (Form precondition : part(parts, ":precondition")) {
      FormulaReader.conjuncts(precondition)
          .forEach(each -> preconditions.add(written(action, each, numbers)));
    }
    part(parts, ":effect").forEach(effect -> addEffects(action, effect, numbers));
  }

  private void addEffects(Form action, Form effect, Map<String, String> numbers) {
    for (Form each : FormulaReader.conjuncts(effect)) {
      if (each.head().equals("when") || each.head().equals("forall")) {
        addEffects(action, each.rest().get(1), numbers);
      } else if (!each.head().equals("increase")) {
        effects.add(written(action, each, numbers));
      }
    }
  }

  private static List<Form> part(List<Form> parts, String keyword) {
    int place = parts.stream().map(Form::word).toList().indexOf(keyword);
    return place < 0 ? List.of() : List.of(parts.get(place + 1));
  }

  private static String written(Form action, Form formula, Map<String, String> numbers) {
    return action.rest().get(0).word() + " " + formula.text(numbers).replaceAll("\\?[^ ()]*", "?");
  }
}
