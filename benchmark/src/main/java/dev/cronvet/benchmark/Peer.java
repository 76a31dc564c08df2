package dev.cronvet.benchmark;

import java.io.IOException;

/** The programs that must be on the PATH. */
enum Peer {
  HYPERFINE("hyperfine", "apt-get install hyperfine"),
  RIPGREP("rg", "apt-get install ripgrep"),
  ACTIONLINT("actionlint", "micromamba install -c conda-forge actionlint"),
  PRE_COMMIT("pre-commit", "apt-get install pre-commit");

  private final String program;
  private final String installation;

  Peer(String program, String installation) {
    this.program = program;
    this.installation = installation;
  }

  /** Returns its name and version, or fails with how to install it. */
  String version(Workspace workspace) throws IOException {
    try {
      String output = workspace.command(workspace.scratch(), program, "--version").run();
      String line = output.lines().findFirst().orElse("");
      return line.contains(" ") ? line : program + " " + line;
    } catch (IOException e) {
      throw new IOException(
          program + " is not on the PATH; install it with `" + installation + "`", e);
    }
  }
}
