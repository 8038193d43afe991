package kindred.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExperimentCommandsTest {
  @TempDir Path folder;
  private Path table;

  @BeforeEach
  void generate() {
    Cli.run("game", "generate", "wargame", "--type", "V", "--out", folder);
    table = folder.resolve("scenarios.tsv");
  }

  @Test
  void resultsDoNotDependOnThreadsAndAreMarkedAgainstTheTruth() {
    JsonNode one = Cli.run("experiment", table, "--seeds", 2, "--threads", 1, "--json").json();
    assertEquals(one, Cli.run("experiment", table, "--seeds", 2, "--threads", 2, "--json").json());
    JsonNode used = one.get("summary").get("accuracy").get("strategy");
    assertTrue(used.get("of").asInt() > 4);
    assertEquals(used.get("of"), used.get("right"));
  }

  @Test
  void anExperimentResumesOnlyWithTheSameGames() throws IOException {
    Path out = folder.resolve("out");
    Cli first = Cli.run("experiment", table, "--out", out, "--svg", out);
    assertEquals(first.out(), Cli.run("experiment", table, "--out", out).out());
    assertTrue(Files.readString(out.resolve("runs.csv")).startsWith("scenario,type,seed"));
    assertTrue(Files.readString(out.resolve("regret.svg")).startsWith("<svg"));
    assertEquals(2, Cli.run("experiment", table, "--out", out, "--preset", "paper").status());
    Path target = folder.resolve("wargame-v-1-target.kif");
    Files.writeString(target, Files.readString(target) + "(spare fact)");
    assertEquals(2, Cli.run("experiment", table, "--out", out).status());
  }

  @Test
  void aScenarioThatFailsDoesNotStopTheRest() throws IOException {
    Files.writeString(table, Files.readString(table) + "lost\tV\tnone.kif\tnone.kif\n");
    Cli run = Cli.run("experiment", table, "--json");
    assertEquals(1, run.status());
    assertEquals(1, run.json().get("runs").size());
    assertTrue(run.err().contains("lost seed 1 failed"), run.err());
  }

  @Test
  void aControlIsComparedByScenario() {
    JsonNode given =
        Cli.run("experiment", table, "--out", folder.resolve("given"), "--json").json();
    Cli.run("experiment", table, "--out", folder.resolve("none"), "--control", "no-source");
    JsonNode regret =
        Cli.run("compare", folder.resolve("none"), folder.resolve("given"), "--json")
            .json()
            .get("measures")
            .get("regret");
    assertEquals(0, regret.get("first").asDouble());
    assertEquals(
        given.get("runs").get(0).get("regret").asDouble(),
        regret.get("difference").get("mean").asDouble(),
        1e-9);
  }
}
