package dev.cronvet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cronvet.engine.render.Paint;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class UsageTest {
  @TempDir Path root;

  @Test
  void aBatchKeepsAUtcOnlySchedulerInUtc() {
    String request = "{\"dialect\":\"vercel\",\"expr\":\"0 9 * * *\",\"zone\":\"Asia/Tokyo\"}";
    assertThat(new Repo(root).runWithInput(request, "next", "--batch", "-n", "1").out())
        .contains("2027-01-02T09:00:00Z");
  }

  @Test
  void helpTakesACommand() {
    Repo repo = new Repo(root);
    assertThat(repo.run("help", "jump")).isEqualTo(repo.run("jump", "--help"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "chekc | unknown command `chekc`; the nearest is `check`",
        "check missing | cannot read missing: no such file or directory",
        "check --fromat json | unknown option `--fromat`; the nearest is `--format`",
        "check --output | --output needs a value",
        "explain 0 9 * * 1 | in quotes",
        "list --from 2027-01-01 | --to TIME is required",
        "check --format xml | --format",
        "check --select never-fire | the nearest is `never-fires`",
        "check --now yesterday | --now `yesterday` is not a time",
        "check --config nowhere.toml | cannot read nowhere.toml",
        "check --baseline nowhere.json | cannot read nowhere.json",
        "check --output no/such/folder | cannot write no/such/folder",
        "check --unsafe-fixes | needs --fix",
        "rules nver-fires | the nearest is `never-fires`"
      })
  void aMistakeIsOneLineAndExitTwo(String command, String words) {
    Repo.Result result = new Repo(root).run(command.split(" ", -1));
    assertThat(result.code()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).startsWith("cronvet: ").contains(words).hasLineCount(1);
  }

  @Test
  void everyCommandHasHelp() {
    for (String command : Cronvet.COMMANDS) {
      assertThat(new Repo(root).run("--help").out()).contains("\n" + command + " ");
      assertThat(new Repo(root).run(command, "--help").out())
          .startsWith("Usage: cronvet " + command);
    }
  }

  @ParameterizedTest
  @CsvSource({"error,0", "warning,1", "note,1", "never,0"})
  void failOnSetsTheExitCodeInEveryFormat(String level, int code) throws IOException {
    Repo repo = new Repo(root).write("a.yaml", Repo.cronJob("*/90 * * * *"));
    for (String format : List.of("text", "json", "sarif", "github")) {
      assertThat(repo.run("check", "--fail-on", level, "--format", format).code()).isEqualTo(code);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "ch,check",
    "check --format s,sarif",
    "check --sel,--select",
    "convert --to qu,quartz quarkus",
    "rules never,never-fires"
  })
  void bashCompletesCommandsOptionsAndValues(String typed, String offered) throws Exception {
    String ask =
        "COMP_WORDS=(cronvet "
            + typed
            + "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _cronvet; echo ${COMPREPLY[*]} >offered";
    Repo repo =
        new Repo(root)
            .write("completion", Completion.script())
            .exec("bash", "-c", ". ./completion; " + ask);
    assertThat(repo.read("offered")).isEqualTo(offered + "\n");
  }

  @Test
  void aClosedPipeIsQuietAndKeepsTheGateShut() throws IOException {
    new Repo(root).write("a.yaml", Repo.cronJob("*/90 * * * *"));
    assertThat(runFailingWith("Broken pipe")).isEqualTo(new Repo.Result(1, "", ""));
    assertThat(runFailingWith("No space left on device"))
        .isEqualTo(
            new Repo.Result(2, "", "cronvet: cannot write the output: No space left on device\n"));
  }

  @Test
  void batchAnswersEveryLineWhateverIsWrongWithIt() {
    String requests =
        """
        {"dialect":"spring","expr":"0 0 9 * * MON","zone":"Asia/Tokyo","from":"2027-01-01T00:00:00Z","id":7}
        not json
        {"dialect":"sprung","expr":"@daily"}
        {"expr":"61 * * * *"}
        """;
    Repo.Result result = new Repo(root).runWithInput(requests, "next", "--batch", "-n", "2");
    List<String> answers = result.out().lines().toList();
    assertThat(result.code()).isZero();
    assertThat(answers.get(0))
        .isEqualTo("{\"valid\":true,\"next\":[\"2027-01-04T00:00:00Z\",\"2027-01-11T00:00:00Z\"]}");
    assertThat(answers.subList(1, answers.size()))
        .hasSize(3)
        .allMatch(a -> a.startsWith("{\"valid\":false,\"error\":"));
  }

  @Test
  void progressShowsOnlyAfterTwoSecondsAndIsErased() {
    ByteArrayOutputStream terminal = new ByteArrayOutputStream();
    Iterator<Long> seconds = List.of(0L, 1L, 3L, 4L).iterator();
    ProgressLine line =
        new ProgressLine(
            new PrintStream(terminal, true, UTF_8), () -> seconds.next() * 1_000_000_000L);
    line.fileDone(3);
    assertThat(terminal.size()).isZero();
    line.fileDone(3);
    line.fileDone(3);
    assertThat(terminal.toString(UTF_8)).isEqualTo("\r\033[Kcronvet: scanned 2 of 3 files\r\033[K");
  }

  private Repo.Result runFailingWith(String reason) {
    OutputStream broken =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException(reason);
          }

          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            throw new IOException(reason);
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int code =
        Cronvet.run(
            new Console(
                InputStream.nullInputStream(), broken, err, root, Repo.NOW, Paint.NONE, false),
            "check");
    return new Repo.Result(code, "", err.toString(UTF_8));
  }
}
