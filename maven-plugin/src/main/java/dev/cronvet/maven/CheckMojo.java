package dev.cronvet.maven;

import dev.cronvet.engine.Check;
import dev.cronvet.engine.Request;
import dev.cronvet.engine.judge.RuleChoice;
import dev.cronvet.engine.render.SarifOutput;
import dev.cronvet.engine.report.Report;
import dev.cronvet.text.BadInput;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Reports the schedules under the root of the build that will not run as meant. */
@Mojo(name = "check", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class CheckMojo extends GateGoal {
  /** Whether to write target/cronvet.sarif. */
  @Parameter(property = "cronvet.sarif", defaultValue = "true")
  private boolean sarif;

  @Parameter(defaultValue = "${project.build.directory}/cronvet.sarif", readonly = true)
  private File sarifFile;

  @Override
  Optional<String> run(Request request, BuildLog log) {
    if (sarif) {
      remove(sarifFile.toPath());
    }
    boolean notes = showsNotes();
    Report report = log.inMavensWords(new Check(request, RuleChoice.DEFAULT).run(baseline()));
    Optional<String> failure = log.report(report, failOn(), notes);
    if (sarif) {
      write(report, notes, sarifFile.toPath());
    }
    return failure;
  }

  // A run that ends early must not leave the last run's file to be uploaded.
  private static void remove(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw BadInput.file("replace", file, e);
    }
  }

  private void write(Report report, boolean notes, Path file) {
    try {
      Files.createDirectories(file.getParent());
      try (Writer out = Files.newBufferedWriter(file)) {
        SarifOutput.write(report, notes, out);
      }
    } catch (IOException e) {
      throw BadInput.file("write", file, e);
    }
    getLog().info("Wrote " + file);
  }
}
