package dev.cronvet.engine.settings;

import dev.cronvet.model.Deployment;
import dev.cronvet.model.Severity;
import dev.cronvet.rules.Catalogue;
import dev.cronvet.scanners.Scanner;
import dev.cronvet.scanners.Scanners;
import dev.cronvet.scanners.files.Disk;
import dev.cronvet.scanners.files.FilePath;
import dev.cronvet.scanners.files.PassedOver;
import dev.cronvet.scanners.files.Workspace;
import dev.cronvet.scanners.tree.Node;
import dev.cronvet.scanners.tree.Toml;
import dev.cronvet.scanners.tree.Tree;
import dev.cronvet.text.BadInput;
import dev.cronvet.text.Place;
import dev.cronvet.text.Source;
import dev.cronvet.text.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Finds and reads {@code cronvet.toml}. Whatever it does not understand is an error. */
public final class SettingsFile {

  private static final List<String> KEYS =
      List.of(
          "exclude",
          "baseline",
          "rules",
          "overrides",
          "files",
          "crontab",
          "kubernetes",
          "vercel",
          "cloudflare");

  private final Path root;
  private final String folder;

  private SettingsFile(Path root, String folder) {
    this.root = root;
    this.folder = folder.isEmpty() ? "" : folder + "/";
  }

  /**
   * The file {@code given}, with paths from the root; else the nearest one above all that was asked
   * about, with paths from its folder.
   */
  public static Settings find(Workspace workspace, @Nullable Path given, Path workingDirectory) {
    Disk disk = workspace.disk();
    if (given != null) {
      return new SettingsFile(disk.root(), "").read(Disk.readOption(given, workingDirectory));
    }
    for (String folder = workspace.commonFolder(); ; folder = FilePath.parentOf(folder)) {
      String path = FilePath.resolve(folder, Workspace.SETTINGS);
      if (Files.exists(disk.root().resolve(path), LinkOption.NOFOLLOW_LINKS)) {
        try {
          return new SettingsFile(disk.root(), folder).read(disk.read(path));
        } catch (IOException e) {
          throw BadInput.file("read", disk.shown(path), e);
        }
      }
      if (folder.isEmpty()) {
        return Settings.NONE;
      }
    }
  }

  private Settings read(Source source) {
    Tree tree = Toml.read(source);
    if (tree.failure().isPresent()) {
      throw wrong(tree.failure().get().place(), tree.failure().get().cause());
    }
    Node top = tree.documents().get(0);
    table(top, "key", KEYS);
    List<Settings.Grades> grades = new ArrayList<>();
    grades.add(new Settings.Grades(null, severities(top.get("rules"))));
    for (Node override :
        list(top.get("overrides"), "a list of tables, each opened with [[overrides]]")) {
      table(override, "key", List.of("paths", "rules"));
      if (!override.get("paths").hasValue()) {
        throw wrong(override.place(), "an override needs `paths`");
      }
      grades.add(
          new Settings.Grades(globs(override.get("paths")), severities(override.get("rules"))));
    }
    return new Settings(
        deployment(top),
        globs(top.get("exclude")),
        grades,
        assignments(top.get("files")),
        baseline(top.get("baseline")));
  }

  private @Nullable Path baseline(Node node) {
    if (!node.hasValue()) {
      return null;
    }
    // The settings may come from a stranger's branch, and must not make cronvet read outside it.
    try {
      return new Disk(root, root).realFile(FilePath.resolve(folder, string(node)));
    } catch (PassedOver e) {
      if (e.reason() == PassedOver.Reason.BROKEN_LINK) {
        return root.resolve(FilePath.resolve(folder, string(node)));
      }
      throw wrong(node.place(), "the baseline must lie inside the project");
    } catch (IOException | InvalidPathException e) {
      throw wrong(node.place(), "the baseline is not a usable path");
    }
  }

  private static Deployment deployment(Node top) {
    Deployment deployment = Deployment.UNDECLARED;
    for (String section : KEYS.subList(KEYS.indexOf("crontab"), KEYS.size())) {
      List<String> keys =
          Deployment.KEYS.stream()
              .filter(key -> key.startsWith(section + "."))
              .map(key -> key.substring(section.length() + 1))
              .toList();
      for (Node.Entry entry : table(top.get(section), "key", keys)) {
        try {
          deployment = deployment.with(section + "." + entry.key().value(), string(entry.value()));
        } catch (IllegalArgumentException e) {
          throw wrong(entry.value().place(), String.valueOf(e.getMessage()));
        }
      }
    }
    return deployment;
  }

  private List<Settings.Assignment> assignments(Node files) {
    List<Settings.Assignment> assignments = new ArrayList<>();
    for (Node.Entry entry : table(files, "platform", Scanners.platforms().keySet())) {
      for (Scanner scanner : Scanners.all()) {
        if (scanner.platforms().stream()
            .anyMatch(platform -> platform.id().equals(entry.key().value()))) {
          assignments.add(new Settings.Assignment(globs(entry.value()), scanner));
          break;
        }
      }
    }
    return assignments;
  }

  private static Map<String, Optional<Severity>> severities(Node rules) {
    Map<String, Optional<Severity>> byRule = new HashMap<>();
    for (Node.Entry entry : table(rules, "rule", Catalogue.entries().keySet())) {
      String word = string(entry.value());
      Optional<Severity> severity =
          Arrays.stream(Severity.values())
              .filter(s -> s.label().equalsIgnoreCase(word))
              .findFirst();
      if (severity.isEmpty() && !word.equalsIgnoreCase("off")) {
        throw wrong(
            entry.value().place(), "`" + word + "` is not one of error, warning, note, off");
      }
      byRule.put(entry.key().value(), severity);
    }
    return byRule;
  }

  private Globs globs(Node node) {
    for (Node pattern : node.items()) {
      if (string(pattern).startsWith("!") || string(pattern).contains("../")) {
        throw wrong(
            pattern.place(), "a path pattern cannot start with `!` or leave its folder with `..`");
      }
    }
    try {
      return new Globs(
          folder,
          list(node, "a list of path patterns").stream().map(SettingsFile::string).toList());
    } catch (PatternSyntaxException e) {
      throw wrong(node.place(), "a path pattern is malformed: " + e.getDescription());
    }
  }

  private static Collection<Node.Entry> table(Node node, String kind, Collection<String> allowed) {
    if (node.hasValue() && !(node instanceof Node.Mapping)) {
      throw wrong(node.place(), "expected a table");
    }
    for (Node.Entry entry : node.entries()) {
      if (!allowed.contains(entry.key().value())) {
        throw wrong(entry.key().place(), Spelling.unknown(kind, entry.key().value(), allowed));
      }
    }
    return node.entries();
  }

  private static List<Node> list(Node node, String expected) {
    if (node.hasValue() && !(node instanceof Node.Sequence)) {
      throw wrong(node.place(), "expected " + expected);
    }
    return node.items();
  }

  private static String string(Node node) {
    if (!(node instanceof Node.Scalar scalar) || scalar.style() == Node.Style.BARE) {
      throw wrong(node.place(), "expected a string in quotes");
    }
    return scalar.value();
  }

  private static BadInput wrong(Place place, String what) {
    return new BadInput(place.shownLine() + ": " + what);
  }
}
