package dev.cronvet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class PastedCommentTest {
  private static final String PASTED = "# Back up once a day\n17 * * * * /opt/backup\n";

  @TempDir Path root;

  @Test
  void oneCommentInManyFilesGatesOnceAndAnotherGatesToo() throws IOException {
    Repo repo =
        new Repo(root)
            .write("a.crontab", PASTED)
            .write("b.crontab", PASTED)
            .write("c.crontab", PASTED.replace("Back up", "Export"));
    assertThat(repo.findings())
        .containsExactly(
            "warning comment-mismatch a.crontab:2",
            "note comment-mismatch b.crontab:2",
            "warning comment-mismatch c.crontab:2");
  }

  @Test
  void aNewCopyOfOneInTheBaselineStillGates() throws IOException {
    Repo repo = new Repo(root).write("a.crontab", PASTED);
    repo.run("check", "--write-baseline", "base.json");
    assertThat(repo.write("b.crontab", PASTED).faults("--baseline", "base.json"))
        .containsExactly("comment-mismatch b.crontab:2");
  }
}
