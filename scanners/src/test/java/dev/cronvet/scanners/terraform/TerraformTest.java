package dev.cronvet.scanners.terraform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronvet.facts.ParseFailure;
import dev.cronvet.model.Comment;
import dev.cronvet.scanners.Scanned;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class TerraformTest {
  @TempDir Path scratch;

  @Test
  void readsLiteralAttributesAndStepsOverTheRest() throws IOException {
    String files =
        """
        === a.tf
        /* resource "aws_cloudwatch_event_rule" "old" { schedule_expression = "x" } */
        resource "aws_cloudwatch_event_rule" "rule" {
          name = "${lookup({ a = "}" }, "a")} $${ // {"
          event_pattern = <<-JSON
            { "unbalanced
          JSON
          tags = { schedule_expression = "x" }
          schedule_expression = "cron(*/5 1 * * ? *)" // early
          is_enabled = false
        }
        resource aws_scheduler_schedule zoned {
          schedule_expression = var.on ? "rate(1 day)" : null
          schedule_expression_timezone = "Asia/Tokyo"
        }
        resource "aws_ssm_association" "other" { schedule_expression = "cron(0 2 ? * SUN)" }
        === b.tf
        resource "google_cloud_scheduler_job" "one" { schedule = "1 1 * * 7" }
        resource "google_cloud_scheduler_job" "paused" {
          schedule  = "${var.minute} 1 * * *"
          time_zone = var.zone
          paused    = true
        }
        === c.tf.json
        {"resource": {"google_cloud_scheduler_job": {"json": {"schedule": "2 2 * * *", "time_zone": "utc"}}}}
        """;
    for (String saved : List.of(files, files.replace("\n", "\r\n"))) {
      Scanned found = Scanned.ofText(scratch, saved);
      assertThat(found.rows())
          .containsExactly(
              "a.tf:8 rule `cron(*/5 1 * * ? *)` UTC off",
              "a.tf:12 zoned ? Asia/Tokyo",
              "b.tf:1 one `1 1 * * 7` UTC",
              "b.tf:3 paused ? off",
              "c.tf.json:1 json `2 2 * * *` UTC");
      assertThat(found.jobs().get(0).comments()).extracting(Comment::text).containsExactly("early");
    }
  }

  @Test
  void reportsABlockThatNeverCloses() throws IOException {
    String file =
        "=== a.tf\nresource \"google_cloud_scheduler_job\" \"a\" {\n  schedule = \"1 1 * * *\n}\n";
    assertThat(Scanned.ofText(scratch, file).facts(ParseFailure.class))
        .extracting(f -> f.place().line())
        .containsExactly(1);
  }

  @Test
  void reportsLinesThatEndWithACarriageReturnAlone() throws IOException {
    String file =
        "# Jobs\rresource \"google_cloud_scheduler_job\" \"a\" {\r  schedule = \"1 1 * * *\"\r}\r";
    assertThat(Scanned.of(scratch, "a.tf", file).facts(ParseFailure.class))
        .singleElement()
        .satisfies(failure -> assertThat(failure.cause()).contains("carriage return"));
  }
}
