package dev.cronvet.engine.settings;

import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;

/**
 * Path patterns. One with no slash matches at any depth, and one that matches a folder matches all
 * in it.
 */
final class Globs {
  static final Globs NONE = new Globs("", List.of());

  private final String folder;
  private final List<PathMatcher> matchers = new ArrayList<>();

  /**
   * Patterns relative to {@code folder}, which is empty or ends in a slash.
   *
   * @throws java.util.regex.PatternSyntaxException if one is malformed
   */
  Globs(String folder, List<String> patterns) {
    this.folder = folder;
    for (String pattern : patterns) {
      String trimmed = pattern.replaceFirst("/$", "");
      String rooted = trimmed.contains("/") ? trimmed.replaceFirst("^\\.?/", "") : "**/" + trimmed;
      // The JDK's `**/` needs a folder to match; people expect it to match none as well.
      matchers.add(
          FileSystems.getDefault()
              .getPathMatcher("glob:" + rooted.replace("**/", "{**/,}") + "{,/**}"));
    }
  }

  boolean match(String path) {
    if (matchers.isEmpty() || !path.startsWith(folder)) {
      return false;
    }
    Path relative;
    try {
      relative = Path.of(path.substring(folder.length()));
    } catch (InvalidPathException outsideTheLocale) {
      return false;
    }
    for (PathMatcher matcher : matchers) {
      if (matcher.matches(relative)) {
        return true;
      }
    }
    return false;
  }
}
