package dev.cronvet.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** The checkout under test and the scratch folder, as {@code benchmark/run} names them. */
final class Workspace {
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private final Path home = Path.of(System.getProperty("benchmark.home"));
  private final Path scratch = Path.of(System.getProperty("benchmark.scratch"));

  /** Writes an input's files. */
  interface Contents {
    void write(Folder folder) throws IOException;
  }

  Path home() {
    return home;
  }

  Path scratch() {
    return scratch;
  }

  Command command(Path directory, String... words) {
    return new Command(directory, scratch.resolve("last.log"), words);
  }

  /** Goes through the launcher, as a user does. Findings are no failure. */
  Command cronvet(Path directory, String... arguments) {
    return command(directory, home.resolve("cronvet").toString()).and(arguments).mayFind();
  }

  /** Returns a git repository of that name, made now unless an earlier run finished making it. */
  Path repository(String name, Contents contents) throws IOException {
    Path root = input(name);
    if (!Files.exists(root.resolve(".git/index"))) {
      untracked(name, contents);
      command(root, "git", "add", "--all").run();
    }
    return root;
  }

  /** Makes a repository afresh, and spares the disk git's second copy of each file. */
  Path untracked(String name, Contents contents) throws IOException {
    delete(name);
    Path root = Files.createDirectories(input(name));
    contents.write(new Folder(root));
    command(root, "git", "init", "--quiet").run();
    return root;
  }

  void delete(String name) throws IOException {
    FileUtils.deleteDirectory(input(name).toFile());
  }

  private Path input(String name) {
    return scratch.resolve("inputs").resolve(name);
  }
}
