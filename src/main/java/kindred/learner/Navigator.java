package kindred.learner;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import kindred.term.Term;

/**
 * Chooses the moves towards one objective. It prefers a way after which the later objectives can
 * still be met and the game won, and it never gives up a win that the model holds to be in reach.
 */
final class Navigator {
  /** How many unsurprising moves must pass before a search that failed is run again. */
  private static final int PATIENCE = 10;

  private record Moment(int move, int surprises) {}

  private final World world;
  private final Model model;
  private final Random random;
  private final Objective win;
  private final Play play;
  private final Budgets budgets;
  private final Map<List<Term>, Moment> failures = new HashMap<>();
  private List<Term> plan = List.of();
  private List<Objective> course = List.of();
  private List<Objective> pending = List.of();
  private int foreseenHarm;

  private String obstacle = "";

  Navigator(World world, Model model, Objective win, Budgets budgets, Random random, Play play) {
    this.budgets = budgets;
    this.play = play;
    this.world = world;
    this.model = model;
    this.win = win;
    this.random = random;
  }

  /** Returns why no move was found last. */
  String obstacle() {
    return obstacle;
  }

  /** Tells whether the model shows a way through some objectives to a win. */
  boolean canWinBy(Situation now, List<Objective> objectives) {
    return steer(now, thenWin(objectives), /* isFar= */ true);
  }

  /** Plans afresh for an objective and those after it, and tells whether there is a way. */
  boolean setCourse(Situation now, Objective objective, List<Objective> later) {
    List<Objective> all = new ArrayList<>(List.of(objective));
    all.addAll(later);
    pending = later;
    if (confirm(now, thenWin(all))) {
      return true;
    }
    obstacle = "the learned model shows no safe way";
    if (objective.isBold()) {
      return confirm(now, List.of(objective))
          || (!isWinInReach(now) && steer(now, List.of(objective), /* isFar= */ false));
    }
    if (objective.equals(win)) {
      return canWinBy(now, List.of());
    }
    if (!steer(now, List.of(objective), !later.isEmpty())) {
      return false;
    }
    if ((later.isEmpty() && !isWinInReach(now))
        || canWinBy(now, all)
        || (!later.isEmpty() && canWinBy(now, List.of(objective)))) {
      return true;
    }
    obstacle = "it would cost the win";
    return !canWinBy(now, List.of());
  }

  private boolean isWinInReach(Situation now) {
    return find(now, List.of(win), /* isFar= */ true).isPresent();
  }

  /** Tells whether a search failed lately, with everything going as the model said since. */
  private boolean hasJustFailed(List<Objective> objectives) {
    Moment then = failures.get(names(objectives));
    return then != null
        && then.surprises() == play.surprises()
        && then.move() + PATIENCE > play.steps().size();
  }

  private static List<Term> names(List<Objective> objectives) {
    return objectives.stream().map(Objective::name).toList();
  }

  /** Tells whether the plan in hand still serves, after a move that may have gone otherwise. */
  boolean isOnCourse(Situation now) {
    return confirm(now, course);
  }

  /** Takes the next move off the plan, and returns what is expected of it. */
  Forecast nextMove(Situation now) {
    Forecast forecast = model.forecast(now, plan.get(0));
    plan = plan.subList(1, plan.size());
    foreseenHarm -= forecast.harm();
    return forecast;
  }

  private boolean confirm(Situation now, List<Objective> objectives) {
    boolean serves = !plan.isEmpty() && search(objectives).confirms(now, plan, foreseenHarm);
    course = serves ? objectives : course;
    return serves;
  }

  /** Adopts a new plan if one is found, and otherwise keeps the old. */
  private boolean steer(Situation now, List<Objective> objectives, boolean isFar) {
    Optional<List<Forecast>> found = find(now, objectives, isFar);
    found.ifPresent(
        forecasts -> {
          plan = forecasts.stream().map(Forecast::move).toList();
          foreseenHarm = forecasts.stream().mapToInt(Forecast::harm).sum();
          course = objectives;
        });
    return found.isPresent();
  }

  private Optional<List<Forecast>> find(Situation now, List<Objective> objectives, boolean isFar) {
    if (hasJustFailed(objectives)) {
      return Optional.empty();
    }
    int budget = budgets.of(names(objectives), isFar);
    Search search = search(objectives);
    Optional<List<Forecast>> found = search.from(now, budget).filter(p -> !p.isEmpty());
    budgets.record(names(objectives), found.isPresent(), search.imagined());
    if (found.isEmpty()) {
      failures.put(names(objectives), new Moment(play.steps().size(), play.surprises()));
    }
    return found;
  }

  private Search search(List<Objective> objectives) {
    return new Search(
        world, model, random, objectives, objectives.contains(win) ? List.of() : pending);
  }

  private List<Objective> thenWin(List<Objective> objectives) {
    List<Objective> all = new ArrayList<>(objectives);
    all.remove(win);
    all.add(win);
    return all;
  }
}
