package dev.cronvet.cli;

import dev.cronvet.engine.render.Paint;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/**
 * Runs the common commands on the example repository, so that the launcher can record which classes
 * they load and keep those in a class-data archive.
 */
final class Rehearsal {
  private static final List<List<String>> COMMANDS =
      List.of(
          List.of("check", "--notes"),
          List.of("check", "--format", "json", "--now", "2027-01-02T00:00:00Z"),
          List.of("check", "--format", "sarif"),
          List.of("check", "--format", "github"),
          List.of("jobs"),
          List.of("explain", "0 9 * * 1"),
          List.of("next", "-n", "3"));

  private Rehearsal() {}

  public static void main(String[] args) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    for (List<String> command : COMMANDS) {
      Console console =
          new Console(
              InputStream.nullInputStream(),
              nowhere,
              nowhere,
              Path.of(args[0]),
              Instant.EPOCH,
              Paint.NONE,
              true);
      Cronvet.run(console, command.toArray(new String[0]));
    }
    Main.main(new String[] {"check", args[0]});
  }
}
