package dev.cronvet.scanners;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronvet.facts.ParseFailure;
import dev.cronvet.scanners.tree.Limits;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Past a limit, or beside a file that cannot be read, no schedule passes in silence. */
final class LimitsTest {
  private static final String PADDING = " ".repeat(Limits.TEXT_SIZE) + "¶";
  private static final String CRON_JOB =
      "apiVersion: batch/v1¶kind: CronJob¶spec:¶  schedule: {{ .Values.at | default \"@daily\" | quote }}¶";

  @TempDir Path scratch;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          crontab   | 0 1 * * * /bin/a¶
          schedule  | 0 1 * * * /bin/a¶
          a.timer   | [Timer]¶OnCalendar=daily¶
          a.py      | ¶# cronvet: dialect=croniter¶a = "0 1 * * *"¶
          a.tf      | resource "aws_cloudwatch_event_rule" "a" {¶schedule_expression = "rate(1 day)"¶}¶
          """)
  void anOversizedFileIsRefusedByName(String path, String text) throws IOException {
    assertThat(Scanned.of(scratch, path, text).jobs()).hasSize(1);
    assertRefused(Scanned.of(scratch, path, text + PADDING), "limit of 2 MiB");
  }

  @ParameterizedTest
  @CsvSource({"cron.log, started¶", "a.py, # cronvet: ignore¶"})
  void anOversizedFileWithNoScheduleIsPassedOver(String path, String text) throws IOException {
    assertThat(Scanned.of(scratch, path, text + PADDING).documents()).isEmpty();
  }

  @Test
  void aTemplatePastALimitIsRefusedByName() throws IOException {
    String loops = "{{ range $.Values.all }}".repeat(9) + "x" + "{{ end }}".repeat(9);
    assertRefused(chart(loops + "¶" + CRON_JOB, "all: [1, 2, 3, 4, 5, 6]"), "limit of 12 MiB");
    assertRefused(chart("{{ 1 }}".repeat(100_001) + "¶" + CRON_JOB, ""), "limit of 200000 words");
    assertRefused(chart("{{ if 1 }}".repeat(151) + "¶" + CRON_JOB, ""), "limit of 150 levels");
  }

  @Test
  void valuesThatCannotBeReadAreNotTakenAsUnset() throws IOException {
    assertThat(chart(CRON_JOB, "at: [").triggers()).containsExactly("unresolved");
    assertThat(chart(CRON_JOB, "", "values-prod.yaml", "at: [").triggers())
        .containsExactly("@daily", "unresolved");
  }

  private Scanned chart(String template, String values) throws IOException {
    return chart(template, values, "README.md", "");
  }

  private Scanned chart(String template, String values, String path, String text)
      throws IOException {
    return Scanned.of(
        scratch,
        "Chart.yaml",
        "name: a",
        "values.yaml",
        values,
        "templates/a.yaml",
        template,
        path,
        text);
  }

  private static void assertRefused(Scanned scanned, String words) {
    assertThat(scanned.jobs()).isEmpty();
    assertThat(scanned.facts(ParseFailure.class))
        .singleElement()
        .satisfies(failure -> assertThat(failure.cause()).contains(words));
  }
}
