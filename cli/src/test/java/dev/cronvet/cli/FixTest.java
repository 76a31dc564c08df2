package dev.cronvet.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class FixTest {
  private static final String UNQUOTED = Repo.cronJob("*/10 * * * *").replace("\"", "");

  @TempDir Path root;

  @Test
  void aSafeFixKeepsTheModeAndEveryOtherByte() throws IOException {
    Repo repo = new Repo(root).write("a.yaml", "\uFEFF# 日本\r\n" + UNQUOTED.replace("\n", "\r\n"));
    Files.setPosixFilePermissions(
        root.resolve("a.yaml"), PosixFilePermissions.fromString("rwxr-----"));
    Repo.Result result = repo.run("check", "--fix");
    assertThat(result.code()).isZero();
    assertThat(result.err()).startsWith("cronvet: fixed a.yaml:7: ");
    assertThat(repo.read("a.yaml").replace('\'', '"'))
        .isEqualTo("\uFEFF# 日本\r\n" + Repo.cronJob("*/10 * * * *").replace("\n", "\r\n"));
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(root.resolve("a.yaml"))))
        .isEqualTo("rwxr-----");
    assertThat(root.toFile().list()).containsExactly("a.yaml");
  }

  @Test
  void aFixThatChangesRunTimesNeedsAsking() throws IOException {
    Repo repo = new Repo(root).write("a.yaml", Repo.cronJob("* */3 * * *"));
    assertThat(repo.run("check", "--fix").code()).isEqualTo(1);
    assertThat(repo.read("a.yaml")).isEqualTo(Repo.cronJob("* */3 * * *"));
    assertThat(repo.run("check", "--fix", "--unsafe-fixes").code()).isZero();
    assertThat(repo.read("a.yaml")).isEqualTo(Repo.cronJob("0 */3 * * *"));
  }

  @Test
  void theDiffWritesNothingAndAppliesToTheSameResult() throws Exception {
    Map<String, String> files =
        Map.of(
            "cron.d/a",
            "* */3 * * * root /opt/a\n\n* */4 * * *\troot /opt/b\n5 4 * * * root /opt/c",
            "a.yaml",
            UNQUOTED.replace("\n", "\r\n"));
    Repo patched = new Repo(root.resolve("patched"));
    Repo fixed = new Repo(root.resolve("fixed"));
    for (Map.Entry<String, String> file : files.entrySet()) {
      patched.write(file.getKey(), file.getValue());
      fixed.write(file.getKey(), file.getValue());
    }
    Repo.Result diff = patched.run("check", "--diff", "--unsafe-fixes");
    assertThat(diff.code()).isEqualTo(1);
    assertThat(patched.read("a.yaml")).isEqualTo(files.get("a.yaml"));
    patched.write("fix.patch", diff.out()).exec("git", "apply", "--unidiff-zero", "fix.patch");
    fixed.run("check", "--fix", "--unsafe-fixes");
    for (String path : files.keySet()) {
      assertThat(patched.read(path)).isEqualTo(fixed.read(path)).isNotEqualTo(files.get(path));
    }
  }

  @Test
  void aFileThatWouldNotRoundTripIsLeftAlone() throws IOException {
    for (byte[] saved :
        List.of(
            ("# caf\u00e9\n" + UNQUOTED).getBytes(ISO_8859_1),
            ("\uFEFF" + UNQUOTED).getBytes(UTF_16LE))) {
      Repo.Result result = new Repo(root).write("a.yaml", saved).run("check", "--fix");
      assertThat(result.code()).isEqualTo(1);
      assertThat(result.err()).contains("a.yaml was not fixed: it is not plain UTF-8");
      assertThat(root.resolve("a.yaml")).hasBinaryContent(saved);
    }
  }

  @Test
  void aLinkOutOfTheTreeIsNeitherReadNorFixed() throws IOException {
    Repo outside = new Repo(root).write("outside.yaml", UNQUOTED).write("repo/README", "");
    Files.createSymbolicLink(root.resolve("repo/a.yaml"), Path.of("../outside.yaml"));
    Repo.Result result = outside.in("repo").run("check", "--fix");
    assertThat(result.err())
        .isEqualTo("cronvet: skipped a.yaml: it is a link out of the scanned tree\n");
    assertThat(outside.read("outside.yaml")).isEqualTo(UNQUOTED);
  }
}
