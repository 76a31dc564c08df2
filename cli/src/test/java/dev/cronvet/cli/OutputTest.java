package dev.cronvet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cronvet.engine.render.Paint;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class OutputTest {
  private static final List<List<String>> EVERY_REPORT =
      List.of(
          List.of("check", "--notes"),
          List.of("check", "--format", "json"),
          List.of("check", "--notes", "--format", "sarif"),
          List.of("check", "--notes", "--format", "github"),
          List.of("jobs"),
          List.of("jobs", "--format", "json"));

  @TempDir Path root;

  @Test
  void aCleanRunSaysWhatItChecked() throws IOException {
    Repo repo =
        new Repo(root)
            .write("a.yaml", Repo.cronJob("7 4 * * *") + "---\n" + Repo.cronJob("${WHEN}"));
    assertThat(repo.run("check", "--ignore", "unresolved-schedule"))
        .isEqualTo(
            new Repo.Result(0, "Checked 2 schedules in 1 file (1 unresolved): no findings.\n", ""));
  }

  @Test
  void settingsCanRefuseEveryBlindSpot() throws IOException {
    Repo repo =
        new Repo(root)
            .write(
                "Jobs.java",
                "import org.springframework.scheduling.annotation.Scheduled;\nclass Jobs {\n@Scheduled(cron = \"${a.cron}\") void a() {}\n}\n");
    assertThat(repo.findings()).containsExactly("note unresolved-placeholder Jobs.java:3");
    assertThat(repo.write("cronvet.toml", "rules.unresolved-schedule = 'error'").faults())
        .containsExactly("unresolved-schedule Jobs.java:3");
  }

  @Test
  void caretsStandUnderTheFaultAfterTabsAndWideText() throws IOException {
    Repo repo =
        new Repo(root)
            .write(
                "Jobs.java",
                "import org.springframework.scheduling.annotation.Scheduled;\nclass Jobs {\n\t@Scheduled(cron = \"0 0 9 * * 月 1\") void a() {}\n}\n");
    assertThat(repo.run("check").out())
        .contains(
            "3 |     @Scheduled(cron = \"0 0 9 * * 月 1\")",
            "\n  | " + " ".repeat(23) + "^".repeat(14) + " ");
  }

  @Test
  void colourIsOnlyAddedWhenAsked() throws IOException {
    Repo repo = new Repo(root).write("a.yaml", Repo.cronJob("*/90 * * * *"));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Cronvet.run(
        new Console(
            InputStream.nullInputStream(), out, out, root, Repo.NOW, new Paint(true), false),
        "check");
    assertThat(out.toString(UTF_8)).contains("\033[1;33mwarning");
    assertThat(out.toString(UTF_8).replaceAll("\033\\[[\\d;]*m", ""))
        .isEqualTo(repo.run("check").out());
  }

  @Test
  void notesAreSummedUpUnlessAskedFor() throws IOException {
    Repo repo = new Repo(root).write("crontab", "0 4 31 * * /opt/a\n0 4 31 * * /opt/b\n");
    assertThat(repo.run("check").out())
        .hasLineCount(2)
        .contains("note[skips-months]", "(crontab:1 and 1 more)");
    assertThat(repo.run("check", "--notes").out()).contains("--> crontab:1:5", "--> crontab:2:5");
    assertThat(repo.run("check", "--format", "github").out()).doesNotContain("::");
    assertThat(repo.run("check", "--format", "sarif").json().at("/runs/0/results")).isEmpty();
  }

  @Test
  void sarifHasAllThatGitHubRequires() throws IOException {
    Repo repo =
        new Repo(root)
            .write(".github/workflows/a b.yml", "on:\n  schedule:\n    - cron: '0 9 * * 7'\n");
    JsonNode run = repo.run("check", "--format", "sarif").json().at("/runs/0");
    JsonNode result = run.at("/results/0");
    assertThat(result.at("/partialFingerprints/primaryLocationLineHash").asText())
        .isEqualTo("ca3736ebd29c7068:1");
    assertThat(result.at("/locations/0/physicalLocation/artifactLocation/uri").asText())
        .isEqualTo(".github/workflows/a%20b.yml");
    assertThat(result.at("/locations/0/physicalLocation/region").toString())
        .isEqualTo("{\"startLine\":3,\"startColumn\":22,\"endLine\":3,\"endColumn\":23}");
    assertThat(run.at("/tool/driver/rules/" + result.get("ruleIndex") + "/id"))
        .isEqualTo(result.get("ruleId"));
    assertThat(run.at("/columnKind").asText()).isEqualTo("utf16CodeUnits");
    for (JsonNode rule : run.at("/tool/driver/rules")) {
      assertThat(rule.at("/help/markdown").asText()).doesNotContainPattern("]\\((?!http)");
      for (String field :
          List.of("/shortDescription/text", "/fullDescription/text", "/help/text")) {
        assertThat(rule.at(field).asText()).hasSizeBetween(10, 1024);
      }
    }
  }

  @Test
  void aSarifResultStatesALevelThatIsNotItsRules() throws IOException {
    Repo repo =
        new Repo(root)
            .write("cronvet.toml", "[rules]\nnever-fires = \"warning\"\n")
            .write("crontab", "0 0 30 2 * /opt/backup\n");
    JsonNode run = repo.run("check", "--format", "sarif").json().at("/runs/0");
    JsonNode rule = run.at("/tool/driver/rules/" + run.at("/results/0/ruleIndex"));
    assertThat(rule.at("/defaultConfiguration/level").asText()).isEqualTo("error");
    assertThat(run.at("/results/0/level").asText()).isEqualTo("warning");
  }

  @Test
  void commandsAndEnvironmentValuesStayOutOfEveryReport() throws IOException {
    Repo repo =
        new Repo(root)
            .write(
                "cron.d/db",
                """
                PASSWORD=hunter2
                PATH=$PATH:/hunter2
                */90 * * * * root dump -phunter2 > $(date +%F) --key hunter2
                0 4 * * * /opt/hunter2 hunter2
                0 5 * * * root source /hunter2 && hunter2
                0 5 * * * root source /hunter2 && hunter2
                0 0 12 * * ? root hunter2
                0 4 * * hunter2 hunter2
                mysql -u root -p hunter2 now
                0 6 * * * root hunter2 \\
                  --password hunter2
                export TOKEN=hunter2
                0 7 * * * root hunter2""");
    assertThat(repo.faults()).hasSizeGreaterThan(7);
    for (List<String> command : EVERY_REPORT) {
      assertThat(repo.run(command.toArray(new String[0])).toString())
          .as("%s", command)
          .doesNotContain("hunter2");
    }
    repo.run("check", "--notes", "--summary-output", "summary.md");
    repo.run("check", "--write-baseline", "base.json");
    assertThat(repo.read("summary.md") + repo.read("base.json"))
        .contains("oversized-step")
        .doesNotContain("hunter2");
  }

  @Test
  void textFromFilesStaysText() throws IOException {
    String nasty = "\\e[2J\\n::error::x ##[error]y <script>`[a](1){0}";
    Repo repo =
        new Repo(root)
            .write(
                "::stop\033[2J\n::error::<b>[x](1)##[y].yaml",
                Repo.cronJob("0 0 * * \\e[2J##[e]`[a](1)")
                    .replace("name: sync\ns", "name: \"" + nasty + "\"\ns"));
    for (List<String> command :
        List.of(
            List.of("check", "--notes"), List.of("check", "--format", "github"), List.of("jobs"))) {
      String out = repo.run(command.toArray(new String[0])).out();
      assertThat(out).contains("stop").doesNotContain("\033", "##[");
      assertThat(out.lines().filter(line -> line.strip().startsWith("::")))
          .allMatch(line -> line.startsWith("::error file=\\%3A%3Astop"));
    }
    repo.run("check", "--summary-output", "summary.md", "--sarif-output", "out.sarif");
    assertThat(repo.read("summary.md"))
        .contains("stop")
        .doesNotContain("<script", "<b>", "](", "\033");
    assertThat(
            new ObjectMapper()
                .readTree(repo.read("out.sarif"))
                .at("/runs/0/results/0/message/text")
                .asText())
        .isNotEmpty()
        .doesNotContain("\033", "[a](1)");
  }

  @Test
  void aFrameShowsNoOtherEntryOfItsLine() throws IOException {
    String flow =
        "{\"a\":{\"K\":\"hunter2\"},\"triggers\":{\"crons\":[\"*/45 1,2 * * *\"]},\"b\":\"hunter2\"}";
    Repo repo =
        new Repo(root)
            .write("wrangler.json", flow)
            .write("Dockerfile", "RUN K=hunter2 && echo \"*/90 * * * * /opt/a\" | crontab -\n")
            .write(
                "a.yaml",
                Repo.cronJob("*/90 * * * *").replace("sync", "hunter2").replace('\n', '\r'));
    assertThat(repo.run("check").out())
        .contains(
            "| {\"a\":<hidden>,\"triggers\":{\"crons\":[\"*/45 1,2 * * *\"]}",
            "a.yaml:6",
            "Dockerfile:1")
        .doesNotContain("hunter2");
  }

  @Test
  void jsonDoesNothingInALogAndKeepsItsValues() throws IOException {
    Repo repo =
        new Repo(root)
            .write(
                "a.yaml",
                Repo.cronJob("7 4 * * *")
                    .replace("name: sync\ns", "name: \"##[error]\\x9b\\e\\\"\"\ns"));
    Repo.Result result = repo.run("jobs", "--format", "json");
    assertThat(result.out()).doesNotContain("##[", "\u009b", "\033");
    assertThat(result.json().at("/jobs/0/name").asText()).isEqualTo("##[error]\u009b\033\"");
  }
}
