package dev.cronvet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs bash scripts in a folder, as a user would. */
record Shell(Path folder, Map<String, String> variables) {
  static Shell in(Path folder) throws IOException {
    return new Shell(Files.createDirectories(folder), Map.of())
        .with("JAVA_HOME", System.getProperty("java.home"))
        .with("CRONVET_ARCHIVE", "off") // Making one takes seconds.
        .with("GIT_CONFIG_GLOBAL", "/dev/null")
        .with("GIT_AUTHOR_NAME", "test")
        .with("GIT_COMMITTER_NAME", "test")
        .with("EMAIL", "test@example.invalid");
  }

  Shell with(String name, Object value) {
    Map<String, String> more = new HashMap<>(variables);
    more.put(name, value.toString());
    return new Shell(folder, more);
  }

  Repo.Result run(String script) throws IOException, InterruptedException {
    Path out = Files.createTempFile("cronvet", ".out");
    Path err = Files.createTempFile("cronvet", ".err");
    ProcessBuilder bash = new ProcessBuilder("bash", "-ec", script).directory(folder.toFile());
    bash.environment().keySet().removeIf(name -> name.matches("(GIT_|CRONVET_|XDG_|JAVA_).*"));
    bash.environment().putAll(variables);
    Process process = bash.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      process.getOutputStream().close();
      assertThat(process.waitFor(10, TimeUnit.MINUTES)).as("%s ends", script).isTrue();
      return new Repo.Result(process.exitValue(), read(out), read(err));
    } finally {
      process.descendants().forEach(ProcessHandle::destroy);
      process.destroy();
      Files.delete(out);
      Files.delete(err);
    }
  }

  /** The standard output of a script that must succeed. */
  String must(String script) throws IOException, InterruptedException {
    Repo.Result result = run(script);
    assertThat(result.code()).as("%s: %s", script, result).isZero();
    return result.out();
  }

  /** Skips the test if the tool is missing, except in CI, where it fails. */
  void require(String tool) throws IOException, InterruptedException {
    assumeTrue(System.getenv("CI") != null || run("command -v " + tool).code() == 0, tool);
    must("command -v " + tool);
  }

  private static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }
}
