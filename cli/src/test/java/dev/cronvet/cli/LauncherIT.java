package dev.cronvet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronvet.engine.Version;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When a clone's launcher builds. */
final class LauncherIT {
  @TempDir Path scratch;

  @Test
  void twoFirstRunsShareOneBuild() throws Exception {
    assertThat(Published.get().firstRuns().lines())
        .containsExactly(
            "cronvet: building (the first run, or the sources have changed)",
            "cronvet " + Version.get(),
            "cronvet " + Version.get());
  }

  @Test
  void onlyChangedContentIsRebuiltAndABrokenBuildIsNeverAPass() throws Exception {
    Published.get().cloneTo(scratch.resolve("clone"));
    Published.get().lendBuildTo(scratch.resolve("clone"));
    Shell shell = Shell.in(scratch.resolve("clone"));
    // The lock is that of a run that was killed.
    assertThat(
            shell.run("ln -s $(sh -c 'echo $$') target/launcher/lock; touch pom.xml; ./cronvet -V"))
        .isEqualTo(new Repo.Result(0, "cronvet " + Version.get() + "\n", ""));

    Repo.Result broken = shell.run("echo '<' >pom.xml; ./cronvet -V");
    assertThat(broken.code()).isEqualTo(2);
    assertThat(broken.out()).isEmpty();
    assertThat(broken.err()).contains("cronvet: building", "the build failed");
  }

  @Test
  void anOldJavaIsNotTakenForFindings() throws Exception {
    Published.get().cloneTo(scratch.resolve("clone"));
    Published.get().lendBuildTo(scratch.resolve("clone"));
    new Repo(scratch)
        .write("old/bin/java", "#!/bin/sh\necho 'openjdk version \"11.0.2\"' >&2\nexit 1\n");
    Repo.Result result =
        Shell.in(scratch)
            .with("CRONVET_ARCHIVE", "")
            .with("JAVA_HOME", scratch.resolve("old"))
            .run("chmod +x old/bin/java; clone/cronvet -V");
    assertThat(result.code()).isEqualTo(2);
    assertThat(result.err()).contains("needs Java 17 or newer");
  }
}
