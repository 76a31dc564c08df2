package dev.cronvet.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Show the next runs.", sortOptions = false)
final class NextCommand implements Subcommand {
  @Option(names = "-n", paramLabel = "COUNT", description = "How many runs. Default: 10.")
  int count = 10;

  @Option(
      names = "--batch",
      required = true,
      description = "Answer JSON Lines requests from standard input.")
  boolean batch;

  @Override
  public int run(Console console) throws IOException {
    new Batch(console, count, console.now).answerAll();
    return Exit.FINE;
  }
}
