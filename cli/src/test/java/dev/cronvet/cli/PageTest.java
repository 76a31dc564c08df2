package dev.cronvet.cli;

import static dev.cronvet.cli.RunsTest.cronJob;
import static dev.cronvet.cli.RunsTest.texts;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens the HTML page once in headless Chromium, where a driver page works its controls. */
final class PageTest {
  private static final String HOSTILE = "</script><img src=x onerror=alert(1)><!--<script>";

  private static JsonNode seen = new ObjectMapper().missingNode();

  @BeforeAll
  static void open(@TempDir Path root) throws IOException, InterruptedException {
    Optional<Path> chromium = chromium();
    assumeTrue(chromium.isPresent() || System.getenv("CI") != null, "Chromium is not on the PATH");
    Repo repo =
        new Repo(root)
            .write("a.yaml", cronJob("'" + HOSTILE + "'", "schedule: 0 12 * * 6"))
            .write("b.yaml", cronJob("dense", "schedule: '* * * * *'"))
            .write("c.yaml", cronJob("ny", "schedule: 30 2 * * *\n  timeZone: America/New_York"))
            .write("crontab", "0 12 * * * run --key=hunter2 $(date +%F)\n");
    Repo.Result result =
        repo.run(
            "list --from 2027-03-13 --to 2027-03-15 --format html --output page.html"
                .split(" ", -1));
    assertThat(result).isEqualTo(new Repo.Result(0, "", ""));
    assertThat(repo.read("page.html")).contains("default-src 'none'").doesNotContain("hunter2");
    Files.copy(Path.of("src/test/resources/page/driver.html"), root.resolve("driver.html"));
    Matcher answer = Pattern.compile(">SEEN (\\S+) ").matcher(dom(chromium.orElseThrow(), root));
    assertThat(answer.find()).as(repo.read("chromium.log")).isTrue();
    seen = new ObjectMapper().readTree(URLDecoder.decode(answer.group(1), UTF_8));
  }

  @Test
  void hostileNamesStayText() {
    assertThat(texts(seen.path("titles"))).containsExactly(HOSTILE, "dense", "ny", "crontab");
    assertThat(seen.path("injected").asInt(-1)).isZero();
  }

  @Test
  void itDrawsBandsClockChangesAndFindings() {
    assertThat(seen.path("styled").asText()).isEqualTo("grid");
    assertThat(seen.path("bands").toString()).isEqualTo("[false,true,false,false]");
    assertThat(seen.path("changes").toString()).isEqualTo("[false,false,true,false]");
    assertThat(texts(seen.path("axis"))).startsWith("Sat 03-13", "06:00");
    assertThat(seen.path("findings").asText()).contains("unescaped-percent", "dst-skipped");
  }

  @Test
  void theZoneSwitchMovesEveryTime() {
    assertThat(seen.path("summary").asText()).contains("Sat 2027-03-13 00:00", "(UTC)");
    assertThat(seen.at("/switched/summary").asText())
        .contains("Fri 2027-03-12 19:00 until Sun 2027-03-14 20:00 (America/New_York)");
    assertThat(texts(seen.at("/switched/runs"))).startsWith("Sat 2027-03-13 07:00");
    assertThat(texts(seen.at("/switched/piles")))
        .containsExactly("▼ Sat 2027-03-13 07:00 · 3 jobs");
  }

  @Test
  void theFilterAndAPileUpNarrowTheRows() {
    assertThat(texts(seen.path("filtered"))).containsExactly("ny");
    assertThat(texts(seen.path("piled"))).containsExactly(HOSTILE, "dense", "crontab");
  }

  private static Optional<Path> chromium() {
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
        .flatMap(
            folder ->
                Stream.of("chromium", "chromium-browser", "google-chrome")
                    .map(name -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst();
  }

  private static String dom(Path chromium, Path root) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(chromium.toString()));
    command.addAll(
        RunsTest.words(
            "--headless --disable-gpu --disable-quic --no-first-run --disable-sync"
                + " --disable-background-networking --disable-component-update"
                + " --allow-file-access-from-files --dump-dom"));
    // Chromium's sandbox does not start as root.
    if ("root".equals(System.getProperty("user.name"))) {
      command.add("--no-sandbox");
    }
    command.add("--user-data-dir=" + root.resolve("profile"));
    command.add(root.resolve("driver.html").toUri().toString());
    Process process =
        new ProcessBuilder(command)
            .redirectOutput(root.resolve("dom.html").toFile())
            .redirectError(root.resolve("chromium.log").toFile())
            .start();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("Chromium ended").isTrue();
    } finally {
      process.destroy();
    }
    return Files.readString(root.resolve("dom.html"));
  }
}
