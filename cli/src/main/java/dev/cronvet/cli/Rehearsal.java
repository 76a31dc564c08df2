package dev.cronvet.cli;

import static java.util.Objects.requireNonNull;

import dev.cronvet.engine.render.Paint;
import dev.cronvet.text.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/**
 * Runs the common commands, so that the launcher can record which classes they load and keep those
 * in its archive. A class or lambda that is not reached here is loaded or linked anew by each run.
 */
final class Rehearsal {
  private static final List<String> ON_EXAMPLES =
      List.of(
          "check --notes",
          "check --format json --now 2027-01-02T00:00:00Z",
          "check --format sarif",
          "check --format github",
          "explain @weekly",
          "next -n 3");

  private static final List<String> ON_REPOSITORY =
      List.of("jobs", "diff HEAD", "check --since HEAD");

  private Rehearsal() {}

  /** Takes the folder of examples, and a new folder in which to make a repository. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path repository = Path.of(args[1]).toAbsolutePath();
    makeRepository(repository);
    run(ON_EXAMPLES, Path.of(args[0]));
    run(ON_REPOSITORY, repository);
    Main.main(new String[] {"check", repository.toString()});
  }

  /** A little of each common home, committed, with one time changed since. */
  static void makeRepository(Path root) throws IOException, InterruptedException {
    String files = Resources.text(Rehearsal.class, "rehearsal.txt");
    for (String file : files.substring(4).split("(?m)^=== ", -1)) {
      String[] nameAndText = file.split("\\R", 2);
      Path path = root.resolve(nameAndText[0]);
      Files.createDirectories(requireNonNull(path.getParent()));
      Files.writeString(path, nameAndText[1]);
    }
    String commit =
        "git init --template= && git add . && git -c user.name=a -c user.email=a commit -m a";
    ProcessBuilder git = new ProcessBuilder("sh", "-c", commit).directory(root.toFile());
    // In a hook, git's variables name the user's repository; and HOME leads to their own hooks.
    git.environment().keySet().retainAll(List.of("PATH"));
    git.environment().put("GIT_CONFIG_NOSYSTEM", "1");
    git.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD).start().waitFor();
    Files.writeString(root.resolve("docker/crontab"), "0 * * * * root /opt/sync\n");
  }

  private static void run(List<String> commands, Path folder) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    for (String command : commands) {
      Console console =
          new Console(
              InputStream.nullInputStream(),
              nowhere,
              nowhere,
              folder,
              Instant.EPOCH,
              Paint.NONE,
              true);
      Cronvet.run(console, command.split(" ", -1));
    }
  }
}
