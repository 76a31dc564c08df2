package dev.cronvet.scanners.vercel;

/** Judges the {@code source} of a rewrite or redirect by its literal start. */
final class PathPattern {
  private static final String SPECIAL = ":(*?+{\\[";

  private PathPattern() {}

  static boolean mayMatch(String pattern, String path) {
    int literal = literalLength(pattern);
    String start = withoutFinalSlash(pattern.substring(0, literal));
    return literal == pattern.length()
        ? withoutFinalSlash(path).equalsIgnoreCase(start)
        : path.regionMatches(true, 0, start, 0, start.length());
  }

  /** True only for a literal, or one that ends in a wildcard for all the rest. */
  static boolean surelyMatches(String pattern, String path) {
    int literal = literalLength(pattern);
    String rest = pattern.substring(literal);
    return rest.isEmpty()
        ? path.equals(pattern)
        : literal > 0
            && path.length() > literal
            && path.startsWith(pattern.substring(0, literal))
            && rest.matches("\\(\\.\\*\\)|:\\w{1,40}(?:[*+]|\\(\\.\\*\\))");
  }

  private static int literalLength(String pattern) {
    int length = 0;
    while (length < pattern.length() && SPECIAL.indexOf(pattern.charAt(length)) < 0) {
      length++;
    }
    return length;
  }

  private static String withoutFinalSlash(String path) {
    return path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
  }
}
