package kindred.transfer;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import kindred.learner.Journal;
import kindred.learner.Learner;
import kindred.learner.Trial;
import kindred.prolog.Prolog;
import kindred.term.Term;

/** A learner at work on one game. */
record Student(Subject subject, Playground playground, Learner learner) {
  /** Sets a fresh learner to a game. The label opens each line that it explains itself in. */
  static Student of(Subject subject, Prolog prolog, Settings settings, String label) {
    Journal journal =
        (text, about) -> settings.explain().accept(label + text + " " + subject.show(about));
    Playground playground = subject.playground();
    Random random = new Random(settings.seed());
    return new Student(
        subject,
        playground,
        new Learner(prolog, subject.analysis().findings(), playground, random, journal));
  }

  /** Returns what has been learned, with each trial's moves as the game writes them. */
  LearnedGame result(boolean mastered) {
    Iterator<Term> written = playground.played().iterator();
    List<Trial> trials = new ArrayList<>();
    for (Trial trial : learner.trials()) {
      List<Trial.Turn> turns = new ArrayList<>();
      trial
          .turns()
          .forEach(turn -> turns.add(new Trial.Turn(written.next(), turn.purpose(), turn.state())));
      trials.add(
          new Trial(trial.score(), trial.start(), turns, trial.setbacks()).map(subject::reveal));
    }
    return new LearnedGame(
        subject, mastered, List.copyOf(trials), learner.beliefs(), learner.passages());
  }
}
