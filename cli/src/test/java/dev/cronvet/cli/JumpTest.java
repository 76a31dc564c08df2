package dev.cronvet.cli;

import static dev.cronvet.cli.RunsTest.texts;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class JumpTest {
  @TempDir Path root;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          vixie   | 0_*_*_*_*    | 10:05 | 54m    | overlaps 11:00
          vixie   | 0_2_*_*_*    | 02:05 | 23h54m | overlaps 02:00
          vixie   | 0_*_*_*_*    | 10:05 | 10m    | ''
          vixie   | 0_*_*_*_*    | 10:50 | 20m    | lost 11:00
          vixie   | 0_11_*_*_*   | 10:50 | 20m    | late 11:00
          vixie   | 0_11_*_*_*   | 10:50 | 3h     | lost 11:00
          vixie   | 0_*_*_*_*    | 10:50 | -2h    | repeated 09:00 repeated 10:00
          vixie   | 0_10_*_*_*   | 10:50 | -2h    | ''
          cronie  | 0_10_*_*_*   | 10:50 | -1d    | repeated 10:00
          busybox | 0_*_*_*_*    | 10:05 | 54m    | blocked 11:00
          busybox | 0_10_*_*_*   | 10:50 | -2h    | repeated 10:00
          """)
  void withRunsOf45Minutes(String dialect, String expression, String at, String by, String effects)
      throws IOException {
    String flags = "--dialect %s --expr %s --at 2027-01-04T%s --by %s --runtime 45m --format json";
    JsonNode result = jump(flags.formatted(dialect, expression, at, by)).json().at("/results/0");
    List<String> found = new ArrayList<>();
    for (String effect : List.of("lost", "repeated", "late", "overlaps", "blocked")) {
      texts(result.get(effect)).forEach(date -> found.add(effect + " " + date.substring(11, 16)));
    }
    assertThat(String.join(" ", found)).isEqualTo(effects);
  }

  @Test
  void onlyAJobWithoutALockOverlapsAndGetsOne() throws IOException {
    new Repo(root)
        .write("a;b.crontab", "0 * * * * run --key=hunter2\n0 * * * * flock -n /tmp/l run\n")
        .write("a.yaml", RunsTest.cronJob("a", "schedule: 0 * * * *"));
    Repo.Result result = jump("--at 2027-01-04T10:05 --by 54m --runtime 45m --format json");
    JsonNode results = result.json().path("results");
    assertThat(texts(results.at("/0/overlaps"))).containsExactly("2027-01-04T11:00:00Z");
    assertThat(results.at("/0/prefix").asText()).isEqualTo("flock -n /run/lock/a_b.crontab-1.lock");
    assertThat(texts(results.at("/1/overlaps"))).isEmpty();
    assertThat(results.at("/1/prefix").isNull()).isTrue();
    assertThat(result.out()).contains("left out 1 job not run by").doesNotContain("hunter2");
  }

  @Test
  void saysWhenDaylightSavingAddsToTheJump() {
    assertThat(jump("--expr @hourly --zone Europe/Berlin --at 2027-03-28T01:30 --by 1h").err())
        .contains("the offset of Europe/Berlin changes", "give --runtime");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --by 54 | not a duration
          --by 0m | from a second
          --by 99999999999d | 100 years
          --by -30000d | 1970
          --by 1h --runtime -1m | --runtime must
          --by 1h --expr @daily --dialect spring | vixie, cronie and busybox
          """)
  void aMistakeIsOneLine(String flags, String message) {
    Repo.Result result = jump("--at 2027-01-04 " + flags);
    assertThat(result.code()).isEqualTo(2);
    assertThat(result.err()).hasLineCount(1).contains(message);
  }

  private Repo.Result jump(String flags) {
    return new Repo(root).run(RunsTest.words("jump " + flags).toArray(new String[0]));
  }
}
