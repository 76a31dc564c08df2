package dev.cronvet.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A program to run, and how to tell that it did its work, so that a fast failure is never timed.
 */
final class Command {
  private final Path directory;
  private final Path log;
  private final List<String> words;
  private final Map<String, String> environment = new LinkedHashMap<>();
  private int highestExitCode;
  private boolean discardsOutput;
  private Pattern expected = Pattern.compile("");
  private @Nullable Command reset;

  Command(Path directory, Path log, String... words) {
    this.directory = directory;
    this.log = log;
    this.words = new ArrayList<>(List.of(words));
  }

  Command and(String... more) {
    words.addAll(List.of(more));
    return this;
  }

  Command withVariable(String name, String value) {
    environment.put(name, value);
    return this;
  }

  /** Accepts exit code 1, by which linters and searches say what they found. */
  Command mayFind() {
    highestExitCode = 1;
    return this;
  }

  Command discardingOutput() {
    discardsOutput = true;
    return this;
  }

  /** Requires the output to give that count of the noun, with or without thousands separators. */
  Command counting(int count, String noun) {
    String digits = String.join(",?", Integer.toString(count).split(""));
    expected = Pattern.compile("\\b" + digits + " " + noun);
    return this;
  }

  /** Requires a check to have read that many schedules, and resolved them all. */
  Command checking(int schedules) {
    return counting(schedules, "schedules in .* \\(0 unresolved");
  }

  /** Runs the other command, untimed, before each timing of this one. */
  Command after(Command other) {
    reset = other;
    return this;
  }

  Optional<Command> reset() {
    return Optional.ofNullable(reset);
  }

  /** Returns the command as a shell would need it. */
  String line() {
    return String.join(
        " ", words.stream().map(word -> "'" + word.replace("'", "'\\''") + "'").toList());
  }

  /** Runs the command and returns what it printed. */
  String run() throws IOException {
    return verify(start(words));
  }

  /** Runs a program in this command's place, with its folder, variables and log. */
  int start(List<String> program) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(program).directory(directory.toFile());
    builder.environment().putAll(environment);
    if (discardsOutput) {
      builder.redirectOutput(Redirect.DISCARD).redirectError(log.toFile());
    } else {
      builder.redirectErrorStream(true).redirectOutput(log.toFile());
    }
    Process process = builder.start();
    process.getOutputStream().close();
    return process.onExit().join().exitValue();
  }

  /** Judges the run that has just ended, and returns what it printed. */
  String verify(int exitCode) throws IOException {
    String output = new String(Files.readAllBytes(log), UTF_8);
    if (exitCode < 0 || exitCode > highestExitCode) {
      throw failure("exited with " + exitCode);
    }
    if (!expected.matcher(output).find()) {
      throw failure("did not print " + expected);
    }
    return output;
  }

  private IOException failure(String what) throws IOException {
    Path kept = Files.createTempFile(log.getParent(), "failure", ".log");
    Files.write(kept, Files.readAllBytes(log));
    return new IOException(
        String.join(" ", words) + " " + what + " in " + directory + "; see " + kept);
  }
}
