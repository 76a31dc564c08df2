package dev.cronvet.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cronvet.files.FilePath;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** However an editor saved a file, its schedules are found or a finding says why they are not. */
final class SavedFormsTest {
  @TempDir Path root;

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
  void aByteOrderMarkAndCrlfHideNoSchedule(String encoding) throws IOException {
    Repo repo = new Repo(root).copy(Repo.CHECKOUT.resolve("examples"));
    String[] next = {"next", "-n", "99", "--holidays", "holidays.ics"};
    String clean = repo.run(next).out();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String saved = "\uFEFF" + Files.readString(file).replace("\n", "\r\n");
        Files.write(file, saved.getBytes(Charset.forName(encoding)));
      }
    }
    assertThat(repo.run(next).out()).isEqualTo(clean).hasLineCount(99);
    assertThat(repo.faults()).anyMatch(fault -> fault.endsWith("ops/cron.d/shop:1"));
  }

  @ParameterizedTest
  @MethodSource("dev.cronvet.cli.Sample#all")
  void everyHomeHasTheSameJobsHoweverItIsSaved(Sample sample) throws IOException {
    JsonNode clean = jobs(sample.writeTo(root, (path, text) -> text));
    assertThat(jobs(sample.writeTo(root, (path, text) -> "\uFEFF" + text.replace("\n", "\r\n"))))
        .as("with a byte-order mark and CRLF")
        .isEqualTo(clean);
    assertThat(jobs(sample.writeTo(root, SavedFormsTest::titled)))
        .as("with a title and empty lines")
        .isEqualTo(clean);
  }

  @ParameterizedTest
  @MethodSource("dev.cronvet.cli.Sample#all")
  void carriageReturnsAloneLoseNoJobInSilence(Sample sample) throws IOException {
    JsonNode clean = jobs(sample.writeTo(root, (path, text) -> text));
    Repo repo = sample.writeTo(root, (path, text) -> titled(path, text).replace("\n", "\r"));
    JsonNode saved = jobs(repo);
    if (!saved.equals(clean)) {
      assertThat(repo.run("check").out()).as("%s", saved).contains("a carriage return alone");
    }
  }

  @Test
  void aFixKeepsCarriageReturnsAlone() throws IOException {
    String path = ".github/workflows/a.yml";
    Repo repo = new Repo(root).write(path, "on:\r  schedule:\r    - cron: '7 9 * * 7'\r");
    assertThat(repo.faults()).containsExactly("invalid-expression " + path + ":3");
    repo.run("check", "--fix", "--unsafe-fixes");
    assertThat(repo.read(path)).isEqualTo("on:\r  schedule:\r    - cron: '7 9 * * SUN'\r");
  }

  private static String titled(String path, String text) {
    if (text.startsWith("#!") || text.startsWith("<")) {
      return text + "\n\n";
    }
    String title =
        switch (new FilePath(path).extension()) {
          case "json", "xml", "csproj" -> "";
          case "sql" -> "-- Bob's jobs";
          case "js", "mjs", "cjs", "ts", "mts", "java", "kt", "kts", "cs", "go", "mod", "bicep" ->
              "// Bob's jobs";
          default ->
              path.matches(".*(Jenkinsfile|groovy|gradle).*") ? "// Bob's jobs" : "# Bob's jobs";
        };
    return "\n" + title + "\n\n" + text + "\n\n";
  }

  /** Without their line numbers, which a title moves. */
  private static JsonNode jobs(Repo repo) throws IOException {
    JsonNode listing = repo.run("jobs", "--format", "json").json();
    for (JsonNode job : listing.get("jobs")) {
      ((ObjectNode) job).remove(List.of("line", "declaredAt"));
    }
    return listing;
  }

  @Test
  void oddNamesAndLatin1CommentsChangeNothing() throws IOException {
    byte[] saved = ("# caf\u00e9\n" + Repo.cronJob("*/90 * * * *")).getBytes(ISO_8859_1);
    Repo repo = new Repo(root).write("-JOB.YAML", saved);
    assertThat(repo.faults()).containsExactly("oversized-step -JOB.YAML:7");
    assertThat(repo.faults("--", "-JOB.YAML")).isEqualTo(repo.faults());
  }
}
