package dev.cronvet.benchmark;

import static dev.cronvet.benchmark.Samples.quoted;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** What cronvet adds to a build and to a commit. */
final class BuildRows {
  private static final int CLASSES = 1_000;

  private BuildRows() {}

  static void mavenGoal(Bench bench) throws IOException {
    Workspace workspace = bench.workspace();
    install(workspace, "maven-plugin");
    Path root =
        workspace.repository(
            "spring-project",
            folder -> {
              Samples.smallRepository(folder);
              writeBuild(workspace, folder);
              folder.write("src/test/java/shop/JobsTest.java", resource("JobsTest.java.txt"));
            });
    maven(workspace, root, "-Pgoal", "verify").run();
    bench
        .report()
        .beside(
            "`mvn verify` of a small Spring project, with the goal",
            "without it",
            bench
                .stopwatch()
                .compare(
                    5,
                    fromClean(workspace, root, "-Pgoal", "verify").checking(3),
                    fromClean(workspace, root, "verify")),
            Target.atMostPercentMore(10));
  }

  static void errorProne(Bench bench) throws IOException {
    Workspace workspace = bench.workspace();
    install(workspace, "error-prone");
    Path root =
        workspace.repository(
            "classes",
            folder -> {
              writeBuild(workspace, folder);
              for (int i = 0; i < CLASSES; i++) {
                String name = "Class" + i;
                folder.write(
                    "src/main/java/shop/" + name + ".java",
                    i % 50 == 0
                        ? Samples.springClass(
                            name, Samples.scheduled(i, quoted("0 " + Samples.schedule(i))))
                        : Samples.plainClass(name, 3));
              }
            });
    maven(workspace, root, "-Perror-prone,check", "compile").run();
    bench
        .report()
        .beside(
            "Compiling " + Report.count(CLASSES) + " classes under Error Prone, with the check",
            "without it",
            bench
                .stopwatch()
                .compare(
                    3,
                    fromClean(workspace, root, "-Perror-prone,check", "compile"),
                    fromClean(workspace, root, "-Perror-prone", "compile")),
            Target.atMostPercentMore(2));
  }

  /** pre-commit clones the checkout, so this times its last commit. */
  static void hook(Bench bench) throws IOException {
    Workspace workspace = bench.workspace();
    bench.report().used(Peer.PRE_COMMIT.version(workspace));
    Path root = workspace.repository("small", Samples::smallRepository);
    String commit = workspace.command(workspace.home(), "git", "rev-parse", "HEAD").run().strip();
    Path config = workspace.scratch().resolve("pre-commit.yaml");
    Files.writeString(
        config,
        """
        repos:
          - repo: '%s'
            rev: '%s'
            hooks:
              - id: cronvet
        """
            .formatted(workspace.home().toString().replace("'", "''"), commit));
    Command hook =
        workspace
            .command(root, "pre-commit", "run", "--all-files", "--verbose", "--config=" + config)
            .withVariable("PRE_COMMIT_HOME", workspace.scratch().resolve("pre-commit").toString())
            .checking(3);
    hook.run();
    bench
        .report()
        .beside(
            "The pre-commit hook, on the small repository",
            "`check` alone",
            bench.stopwatch().compare(9, hook, workspace.cronvet(root, "check")),
            null);
  }

  private static void install(Workspace workspace, String module) throws IOException {
    maven(
            workspace,
            workspace.scratch().resolve("build"),
            "-Dquick",
            "-Dmaven.test.skip",
            "-pl",
            module,
            "-am",
            "install")
        .run();
  }

  /** Its own {@code .mvn} keeps the JVM tuning of cronvet's build out of the project's. */
  private static void writeBuild(Workspace workspace, Folder folder) throws IOException {
    List<String> flags = Files.readAllLines(workspace.home().resolve(".mvn/jvm.config"));
    Files.write(
        folder.place(".mvn/jvm.config"),
        flags.stream().filter(flag -> flag.startsWith("--add-")).toList());
    folder.write(".gitignore", "target/\n");
    folder.write("pom.xml", resource("project.xml"));
  }

  private static Command fromClean(Workspace workspace, Path root, String... arguments) {
    return maven(workspace, root, arguments)
        .and("--offline")
        .after(workspace.command(root, "rm", "-rf", "target"));
  }

  /** Uses a repository of its own, so that nothing is installed into the user's. */
  private static Command maven(Workspace workspace, Path root, String... arguments) {
    return workspace
        .command(
            root,
            "mvn",
            "--batch-mode",
            "-Dmaven.repo.local=" + workspace.scratch().resolve("maven-repository"),
            "-Dcronvet.version=" + BuildRows.class.getPackage().getImplementationVersion())
        .and(arguments);
  }

  private static String resource(String name) throws IOException {
    return IOUtils.resourceToString("/dev/cronvet/benchmark/" + name, UTF_8);
  }
}
