package dev.cronvet.text;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.TreeSet;

/** Finds the name that a misspelt one was meant to be. */
public final class Spelling {
  private static final int LONGEST_COMPARED = 64;

  private Spelling() {}

  /** A message such as "unknown rule `x`; the nearest is `y`". */
  public static String unknown(String kind, String name, Collection<String> known) {
    return "unknown " + kind + " `" + name + "`; the nearest is `" + nearest(name, known) + "`";
  }

  /** The closest of {@code known}, however far; ties go to the first in alphabetical order. */
  public static String nearest(String name, Collection<String> known) {
    return Collections.min(
        new TreeSet<>(known), Comparator.comparingInt(candidate -> distance(name, candidate)));
  }

  /** The number of edits between two names, ignoring case. */
  public static int distance(String one, String other) {
    String from =
        one.substring(0, Math.min(one.length(), LONGEST_COMPARED)).toLowerCase(Locale.ROOT);
    String to = other.toLowerCase(Locale.ROOT);
    int[] row = new int[to.length() + 1];
    Arrays.setAll(row, column -> column);
    for (int i = 1; i <= from.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j <= to.length(); j++) {
        int replace = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
