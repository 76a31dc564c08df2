package dev.cronvet.scanners.jvm.layout;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Reads the {@code MODULE/src/SET/} convention out of a path. */
public final class SourceSets {
  private SourceSets() {}

  /**
   * Whether a file belongs to tests. The schedules that they declare are not deployed, and many are
   * broken on purpose.
   */
  public static boolean isTest(String path) {
    return !testSetOf(path).isEmpty();
  }

  /** The name of the test source set that a file is in, such as {@code test}, or else empty. */
  public static String testSetOf(String path) {
    String[] segments = path.split("/", -1);
    int src = srcIndex(segments);
    if (src >= 0) {
      return isTestSet(segments[src + 1]) ? segments[src + 1] : "";
    }
    return Arrays.asList(segments).contains("test") ? "test" : "";
  }

  /** The directory above the file's {@code src}. */
  static Optional<String> moduleOf(String path) {
    String[] segments = path.split("/", -1);
    int src = srcIndex(segments);
    return src < 0
        ? Optional.empty()
        : Optional.of(String.join("/", Arrays.asList(segments).subList(0, src)));
  }

  /** The last one that holds a source set, since sample projects lie inside others' sources. */
  private static int srcIndex(String[] segments) {
    int found = -1;
    for (int i = 0; i + 1 < segments.length; i++) {
      String set = segments[i + 1];
      if (segments[i].equals("src") && (found < 0 || set.equals("main") || isTestSet(set))) {
        found = i;
      }
    }
    return found;
  }

  private static boolean isTestSet(String name) {
    return name.startsWith("test")
        || name.endsWith("Test")
        || name.endsWith("-test")
        || List.of("it", "itest", "e2e").contains(name);
  }
}
