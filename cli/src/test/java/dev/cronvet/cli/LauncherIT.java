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
}
