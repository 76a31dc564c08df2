package dev.cronvet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files and folders that the user may not read. Root gives up its right to read them anyway. */
final class PermissionsTest {
  private static final String BAD = Repo.cronJob("*/90 * * * *");

  @TempDir Path root;

  @Test
  void whatCannotBeOpenedIsNamed() throws Exception {
    new Repo(root).write("a.yaml", BAD).write("b.yaml", BAD).commit().write("shut/a.yaml", BAD);
    Repo.Result result = checkWithout("b.yaml shut", ".");
    assertThat(result.code()).isEqualTo(2);
    assertThat(result.out()).contains("a.yaml:6", "The run is incomplete");
    assertThat(result.err())
        .contains("b.yaml was not checked: permission denied", "skipped shut/.: it is unreadable");
  }

  @Test
  void aNamedFolderThatCannotBeOpenedIsNoPass() throws Exception {
    new Repo(root).write("shut/a.yaml", BAD);
    assertThat(checkWithout("shut", "shut"))
        .isEqualTo(new Repo.Result(2, "", "cronvet: cannot read shut: permission denied\n"));
  }

  @Test
  void aNeighbourThatCannotBeOpenedIsNamed() throws Exception {
    new Repo(root)
        .write("Chart.yaml", "name: c\n")
        .write("values.yaml", "when: 5 4 * * *\n")
        .write("templates/job.yaml", Repo.cronJob("{{ .Values.when }}"));
    assertThat(checkWithout("values.yaml", "templates/job.yaml").err())
        .contains("skipped values.yaml: it is unreadable, and a schedule may depend on it");
  }

  private Repo.Result checkWithout(String unreadable, String path) throws Exception {
    Shell shell = Shell.in(root).with("CLASSPATH", System.getProperty("java.class.path"));
    String user = "";
    if (shell.must("id -u").strip().equals("0")) {
      shell.require("setpriv");
      user = "setpriv --inh-caps=-all --bounding-set=-dac_override,-dac_read_search ";
    }
    try {
      shell.must("chmod 0 " + unreadable);
      return shell.run(
          user
              + "\"$JAVA_HOME/bin/java\" -XX:TieredStopAtLevel=1 dev.cronvet.cli.Main check "
              + path);
    } finally {
      shell.must("chmod 700 " + unreadable);
    }
  }
}
