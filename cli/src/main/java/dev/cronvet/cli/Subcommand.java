package dev.cronvet.cli;

import java.io.IOException;

/** One command. Picocli fills in its fields before it runs. */
interface Subcommand {
  /** Returns the exit code. Throws {@link BadInput} for a user's mistake. */
  int run(Console console) throws IOException;
}
