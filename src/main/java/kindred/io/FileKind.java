package kindred.io;

import java.util.regex.Pattern;

/**
 * A kind of file that Kindred writes, known by how it opens. A file that a person wrote is of none
 * of these kinds, even when it is in the same notation.
 */
public enum FileKind {
  LEARNED_GAME("a learned game", form("kindredLearnedGame")),
  KNOWLEDGE_BASE("a saved knowledge base", form("kindredKnowledgeBase")),
  CASES("a saved case library or pool", form("kindredCases")),
  EXPORTED_CASE("an exported case", "; A case exported by Kindred"),
  MOVES("a saved list of moves", "; kindred match log"),
  RULES("a file of induced rules", "% Rules induced by Kindred"),
  MODEL("an exported model", "[%;]+ A model learned by Kindred"),
  STRATEGY("an exported strategy", "% A strategy learned by Kindred"),
  OPPONENT_MODEL("an opponent model", "\\{\\s*\"format\" ?: ?\"kindred opponent model\""),
  RECORDED_TRACE("a recorded trace", "<gametrace>\\s<info><domain>BattleCity</domain></info>"),
  GO_LIBRARY("a Go library", "Kindred Go library"),
  ANNOTATED_SGF("a game annotated by Kindred", "(?s).*?(AP\\[Kindred:|KD\\[Kindred review])"),
  GENERATED_GAME("a generated game", "; A generated "),
  GENERATED_MAPPING("a true mapping", "([^\\s#;]++\\t\\S++\\n)++([^\\s#;]*+\\t?\\S*+)\\z"),
  GENERATED_TABLE(
      "a table of generated scenarios",
      "scenario\\t.*\\n(escape|wargame|rogue|twin)-[a-z]-\\d+\\t"),
  RUNS_CSV("an experiment's table of runs", "scenario,type,seed,"),
  RUNS_JSON("an experiment's list of runs", "\\{\\s*\"version\" ?: ?\\d+,\\s*\"runs\""),
  CHART("a chart", "(<\\?xml[^>]*>\\s*)?<svg [^>]*aria-label="),
  REPORT(
      "a report",
      "<!DOCTYPE html>\\s<html lang=\"en\"><head><meta charset=\"utf-8\">"
          + "<meta http-equiv=\"Content-Security-Policy\"");

  private final String description;
  private final Pattern opening;

  FileKind(String description, String opening) {
    this.description = description;
    this.opening = Pattern.compile("\uFEFF?" + opening);
  }

  /** Returns what such a file is called, with its article. */
  public String description() {
    return description;
  }

  /** Tells whether a file that begins with some text is of this kind. */
  boolean opens(String head) {
    return opening.matcher(head).lookingAt();
  }

  private static String form(String functor) {
    return "(?:\\s++|;[^\\n]*+)*+\\(\\s*+" + functor + "\\b";
  }
}
