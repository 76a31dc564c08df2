package dev.cronvet.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronvet.model.Deployment;
import dev.cronvet.model.Finding;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Pins both sides of each tolerance of comment-mismatch, with the comment in a real file. */
final class CommentLimitsTest {
  private static final String RULE = "comment-mismatch";

  @TempDir static Path scratch;

  @ParameterizedTest(name = "{0}: {2} over {1}")
  @CsvFileSource(resources = "/comment-limits.txt", delimiter = '¦')
  void judges(String platform, String schedules, String comment, String verdict)
      throws IOException {
    Map<String, String> file = file(platform, schedules, comment.replace("\\n", "\n"));
    Checked checked = Checked.of(scratch, file, Deployment.UNDECLARED, RULE);
    List<Finding> found =
        checked.findings().stream().filter(finding -> finding.rule().id().equals(RULE)).toList();

    assertThat(checked.jobs()).isNotEmpty().allMatch(job -> job.cron().get().reading().accepted());
    if (verdict.equals("quiet")) {
      assertThat(found.stream().map(Checked::describe)).as(comment).isEmpty();
    } else {
      assertThat(found.stream().map(Checked::describe))
          .as(comment)
          .singleElement()
          .asString()
          .contains(verdict.split(": ", 2));
    }
  }

  private static Map<String, String> file(String platform, String schedules, String comment) {
    return switch (platform) {
      case "crontab" -> Map.of("crontab", marked("# ", comment) + each("%s /opt/job\n", schedules));
      case "github" ->
          Map.of(
              ".github/workflows/ci.yml",
              "on:\n  schedule:\n"
                  + marked("    # ", comment)
                  + each("    - cron: '%s'\n", schedules));
      default ->
          Map.of(
              "Jobs.java",
              "import org.springframework.scheduling.annotation.Scheduled;\nclass Jobs {\n"
                  + marked("// ", comment)
                  + each("@Scheduled(cron = \"%s\")\n", schedules)
                  + "void job() {}\n}\n");
    };
  }

  private static String marked(String mark, String comment) {
    return mark + comment.replace("\n", "\n" + mark) + "\n";
  }

  private static String each(String line, String schedules) {
    StringBuilder lines = new StringBuilder();
    for (String schedule : schedules.split(" \\+ ", -1)) {
      lines.append(line.replace("%s", schedule));
    }
    return lines.toString();
  }
}
