package dev.cronvet.files;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/** A path relative to the project's root, with {@code /}. The root itself is the empty path. */
public final class FilePath {
  private final String path;
  private final String name;
  private final String extension;

  public FilePath(String path) {
    this.path = path;
    this.name = path.substring(path.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
    int dot = name.lastIndexOf('.');
    this.extension = dot < 0 ? "" : name.substring(dot + 1);
  }

  /** The last segment, in lower case. */
  public String name() {
    return name;
  }

  /** What follows the name's last dot, in lower case, or empty. */
  public String extension() {
    return extension;
  }

  public boolean isYaml() {
    return extension.equals("yaml") || extension.equals("yml");
  }

  public String directory() {
    return parentOf(path);
  }

  /** Whether the file lies directly in a directory whose path ends with these whole segments. */
  public boolean isIn(String segments) {
    int start = path.lastIndexOf('/') - segments.length();
    return path.startsWith(segments, start) && (start == 0 || path.charAt(start - 1) == '/');
  }

  /** The last segment of {@code path}, in its own case. */
  public static String nameOf(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** The directory that holds {@code path}; the root is its own parent. */
  public static String parentOf(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }

  /** The directories that hold {@code path}, from its own to the root. */
  public static List<String> above(String path) {
    List<String> directories = new ArrayList<>();
    for (String at = path; !at.isEmpty(); at = parentOf(at)) {
      directories.add(parentOf(at));
    }
    return directories;
  }

  /** {@code relative} as seen from {@code directory}. Above the root it names no file. */
  public static String resolve(String directory, String relative) {
    String joined = directory.isEmpty() ? relative : directory + "/" + relative;
    String fenced = "/" + joined + "/";
    if (!fenced.contains("//") && !fenced.contains("./")) {
      return joined;
    }
    Deque<String> segments = new ArrayDeque<>();
    for (String segment : joined.split("/", -1)) {
      if (segment.equals("..") && !segments.isEmpty() && !segments.getLast().equals("..")) {
        segments.removeLast();
      } else if (!segment.isEmpty() && !segment.equals(".")) {
        segments.add(segment);
      }
    }
    return String.join("/", segments);
  }

  /** The whole path, in its own case. */
  @Override
  public String toString() {
    return path;
  }
}
