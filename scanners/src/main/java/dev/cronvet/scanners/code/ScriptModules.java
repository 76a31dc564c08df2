package dev.cronvet.scanners.code;

import dev.cronvet.files.FilePath;
import dev.cronvet.files.Project;
import dev.cronvet.syntax.code.Script;
import dev.cronvet.syntax.data.DataFile;
import dev.cronvet.syntax.data.Node;
import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the file that an import in JavaScript or TypeScript names. */
public final class ScriptModules {
  /** A file, and what a name is called there: empty for the module itself. */
  public record Export(String path, String name) {}

  private record Located(Optional<Export> export) {}

  private static final List<String> CONFIGS =
      List.of("tsconfig.json", "tsconfig.base.json", "jsconfig.json");

  private ScriptModules() {}

  /** The answer is kept for the whole directory, whose files tend to repeat their imports. */
  public static Optional<Export> locate(Project project, String meaning, String from) {
    String key = FilePath.parentOf(from) + "\n" + meaning;
    return project
        .shared(Located.class, key, () -> new Located(search(project, meaning, from)))
        .export();
  }

  /** A module's name may hold dots too, so it may end at any of those after its last slash. */
  private static Optional<Export> search(Project project, String meaning, String from) {
    int end = meaning.length();
    boolean isPath = meaning.contains("/") || meaning.startsWith("@") || meaning.startsWith(".");
    for (;
        isPath && end > meaning.lastIndexOf('/') && end > 0;
        end = meaning.lastIndexOf('.', end - 1)) {
      for (String path : paths(project, meaning.substring(0, end), from)) {
        // TypeScript imports a file by the name that it has once compiled.
        Optional<String> file =
            Script.locate(project, path)
                .or(() -> Script.locate(project, path.replaceFirst("\\.[cm]?js$", "")))
                .or(() -> Script.locate(project, FilePath.resolve(path, "index")));
        if (file.isPresent()) {
          return Optional.of(
              new Export(file.get(), meaning.substring(Math.min(end + 1, meaning.length()))));
        }
      }
    }
    return Optional.empty();
  }

  private static List<String> paths(Project project, String module, String from) {
    if (module.startsWith(".")) {
      return List.of(FilePath.resolve(FilePath.parentOf(from), module));
    }
    List<String> paths = new ArrayList<>();
    for (String root : FilePath.above(from)) {
      for (String config : CONFIGS) {
        project
            .read(FilePath.resolve(root, config))
            .ifPresent(file -> paths.addAll(aliased(file, module)));
      }
    }
    // The usual aliases are often set where only a bundler reads them.
    for (String root : FilePath.above(from)) {
      paths.add(FilePath.resolve(root, module.replaceFirst("^[@~#]/", "")));
    }
    return paths;
  }

  private static List<String> aliased(Source config, String module) {
    Node options = DataFile.read(config).root(config).get("compilerOptions");
    String base = FilePath.resolve(FilePath.parentOf(config.path()), options.get("baseUrl").text());
    List<String> paths = new ArrayList<>();
    for (Node.Entry alias : options.get("paths").entries()) {
      String key = alias.key().value();
      String prefix = key.replace("*", "");
      if (key.endsWith("*") ? module.startsWith(prefix) : module.equals(key)) {
        for (Node target : alias.value().items()) {
          paths.add(
              FilePath.resolve(
                  base, target.text().replace("*", module.substring(prefix.length()))));
        }
      }
    }
    return paths;
  }
}
