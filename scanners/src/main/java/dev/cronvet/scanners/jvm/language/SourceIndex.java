package dev.cronvet.scanners.jvm.language;

import dev.cronvet.scanners.files.FilePath;
import dev.cronvet.scanners.files.Markers;
import dev.cronvet.scanners.files.Project;
import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which file declares a qualified name. Of several, it is the nearest to the file that asks. */
final class SourceIndex {
  private final Project project;

  private final Map<String, List<String>> javaByFileName = new HashMap<>();
  private final List<String> kotlinPaths = new ArrayList<>();
  private @Nullable Map<String, List<String>> kotlinByConstant;

  SourceIndex(Project project) {
    this.project = project;
    for (String path : project.under("")) {
      if (path.endsWith(".java")) {
        String name = path.substring(path.lastIndexOf('/') + 1, path.length() - ".java".length());
        javaByFileName.computeIfAbsent(name, n -> new ArrayList<>()).add(path);
      } else if (path.endsWith(".kt")) {
        kotlinPaths.add(path);
      }
    }
  }

  static Outline outline(Project project, Source source) {
    return project.shared(Outline.class, source.path(), () -> Outline.of(source));
  }

  /** The file of a type, or of the outermost type that it is nested in. */
  Optional<String> javaFileOf(String type, String from) {
    String sibling = FilePath.parentOf(from);
    int start = 0;
    for (String segment : type.split("\\.", -1)) {
      String tail = "/" + type.substring(0, start + segment.length()).replace('.', '/') + ".java";
      List<String> named = javaByFileName.getOrDefault(segment, List.of());
      List<String> fitting = new ArrayList<>();
      for (String path : named) {
        if (named.size() == 1
            || ("/" + path).endsWith(tail)
            || FilePath.parentOf(path).equals(sibling)) {
          fitting.add(path);
        }
      }
      if (!fitting.isEmpty()) {
        return nearest(fitting, from);
      }
      start += segment.length() + 1;
    }
    return Optional.empty();
  }

  /** A Kotlin file may have any name, so all that declare constants are read, once. */
  Optional<Outline> kotlinFileOf(String constant, String from) {
    return nearest(kotlinByConstant().getOrDefault(constant, List.of()), from)
        .flatMap(project::read)
        .map(source -> outline(project, source));
  }

  private synchronized Map<String, List<String>> kotlinByConstant() {
    if (kotlinByConstant == null) {
      Map<String, List<String>> index = new HashMap<>();
      Markers constants = new Markers(List.of("const val"));
      for (String path : kotlinPaths) {
        Optional<Source> source = project.readIfMarked(path, constants);
        if (source.isPresent()) {
          for (String name : Outline.of(source.get()).variables().keySet()) {
            index.computeIfAbsent(name, n -> new ArrayList<>()).add(path);
          }
        }
      }
      kotlinByConstant = index;
    }
    return kotlinByConstant;
  }

  private static Optional<String> nearest(List<String> paths, String from) {
    String best = null;
    int longest = -1;
    for (String path : paths) {
      int shared = 0;
      while (shared < Math.min(path.length(), from.length())
          && path.charAt(shared) == from.charAt(shared)) {
        shared++;
      }
      if (shared > longest) {
        best = path;
        longest = shared;
      }
    }
    return Optional.ofNullable(best);
  }
}
