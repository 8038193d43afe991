package kindred.go.paper;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Forms a schema from the matching facts of each pair of cases, and keeps the best. */
final class SchemaInduction {
  private record Candidate(double score, int base, int target, GoCase facts) {}

  private SchemaInduction() {}

  /** Returns at most so many different schemas, by their normalised scores, best first. */
  static List<StoredCase> induce(List<StoredCase> cases, int most) {
    Map<Set<GoCase>, StoredCase> schemas = new LinkedHashMap<>();
    for (Candidate candidate : candidates(cases)) {
      if (schemas.size() == most) {
        break;
      }
      StoredCase base = new StoredCase(candidate.facts, cases.get(candidate.base).exemplars());
      StoredCase schema = merged(base, cases.get(candidate.target));
      schemas.merge(Set.copyOf(candidate.facts.turnings()), schema, SchemaInduction::merged);
    }
    return List.copyOf(schemas.values());
  }

  /** Returns the common structure of each pair that agrees on where to play. */
  private static List<Candidate> candidates(List<StoredCase> cases) {
    List<Candidate> candidates = new ArrayList<>();
    for (int target = 0; target < cases.size(); target++) {
      GoCase second = cases.get(target).facts();
      GoMatcher matcher = new GoMatcher(second);
      for (int base = 0; base < target; base++) {
        GoCase first = cases.get(base).facts();
        GoCase common = matcher.best(first).common();
        if (common.suggests()) {
          double score = 2.0 * common.size() / (first.size() + second.size());
          candidates.add(new Candidate(score, base, target, common));
        }
      }
    }
    candidates.sort(Comparator.comparingDouble(candidate -> -candidate.score));
    return candidates;
  }

  private static StoredCase merged(StoredCase first, StoredCase second) {
    return new StoredCase(
        first.facts(),
        Stream.concat(first.exemplars().stream(), second.exemplars().stream())
            .distinct()
            .sorted()
            .toList());
  }
}
