package dev.cronvet.sarif;

import dev.cronvet.text.Source;
import java.util.HashMap;
import java.util.Map;

/**
 * The {@code primaryLocationLineHash} of each line of a file. It has to equal what GitHub's upload
 * action computes, which otherwise warns about every result.
 */
final class LineHashes {
  private static final int WINDOW = 100;
  private static final char END_OF_FILE = 0xffff;

  private final long[] hashes;
  private final int[] occurrences;

  LineHashes(Source source) {
    StringBuilder units = new StringBuilder(source.hasByteOrderMark() ? "\uFEFF" : "");
    int[] starts = new int[source.lineCount()];
    String text = source.text();
    for (int i = 0, line = 1; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c != ' ' && c != '\t' && !text.startsWith("\r\n", i)) {
        units.append(c == '\r' ? '\n' : c);
      }
      if (c == '\n') {
        starts[line++] = units.length();
      }
    }
    units.append(END_OF_FILE).append("\0".repeat(WINDOW));
    hashes = new long[starts.length];
    occurrences = new int[starts.length];
    Map<Long, Integer> seen = new HashMap<>();
    for (int line = 0; line < starts.length; line++) {
      for (int i = 0; i < WINDOW; i++) {
        hashes[line] = hashes[line] * 37 + units.charAt(starts[line] + i);
      }
      occurrences[line] = seen.merge(hashes[line], 1, Integer::sum);
    }
  }

  String of(int line) {
    return Long.toHexString(hashes[line - 1]) + ":" + occurrences[line - 1];
  }
}
