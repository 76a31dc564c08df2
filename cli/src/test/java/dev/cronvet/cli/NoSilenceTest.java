package dev.cronvet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One typing slip in a file with a faulty schedule never gives a run that says nothing of it. */
final class NoSilenceTest {
  private static final long SEED = 20270102;
  private static final List<String> HABITS = List.of("", "\r", " ");

  @TempDir Path root;

  @ParameterizedTest
  @Execution(ExecutionMode.CONCURRENT)
  @MethodSource("dev.cronvet.cli.Home#all")
  void afterAnyOneSlip(Home home) throws IOException {
    // Some schedulers refuse 30 February, and the others wait for it.
    assertThat(home.writeTo(root, home.lines()).faults())
        .singleElement()
        .asString()
        .matches("(?:never-fires|invalid-expression) .*");
    Random random = new Random(SEED);
    List<String> silent = new ArrayList<>();
    for (List<String> slip : Home.slips(home.lines())) {
      String ending = HABITS.get(random.nextInt(HABITS.size()));
      List<String> saved = slip.stream().map(line -> line + ending).toList();
      if (Home.hasFault(String.join("\n", slip)) && isSilent(home.writeTo(root, saved))) {
        silent.add(String.join("\n", saved));
      }
    }
    assertThat(silent).isEmpty();
  }

  @Test
  void aScheduleThatIsLeftBlankIsListedAsUnresolved() throws IOException {
    Repo repo =
        new Repo(root)
            .write(
                ".circleci/config.yml",
                "workflows:\n  nightly:\n    triggers:\n      - schedule:\n          cron:\n");
    assertThat(repo.run("jobs").out()).contains("nightly", "the file gives it no value");
  }

  @Test
  void aNoBreakSpaceAfterAKeyHidesNoInferredJob() throws IOException {
    Repo repo = new Repo(root).write("app/settings.yml", "backup:\n  cron:\u00a0\"0 0 30 2 *\"\n");
    assertThat(repo.faults()).containsExactly("never-fires app/settings.yml:2");
  }

  /** Advice on how to run a job says nothing of its being lost. */
  private static boolean isSilent(Repo repo) throws IOException {
    JsonNode report =
        repo.run(
                "check", "--format", "json", "--ignore", "unguarded-overlap,top-of-hour,plan-limit")
            .json();
    assertThat(report.get("failures")).isEmpty();
    return report.get("findings").isEmpty() && report.get("notices").isEmpty();
  }
}
