package dev.cronvet.scanners.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.List;

/** Searches raw bytes for any of a few ASCII words, ignoring case. */
public final class Markers {
  private static final int FOLD = 0x20;

  private final byte[][] words;
  private final int window;
  // How far the window may move, by its last two bytes (Wu and Manber's shift table).
  private final byte[] shifts = new byte[1 << 12];

  /** Each word has at least two characters. With no words, everything matches. */
  public Markers(List<String> words) {
    this.words = new byte[words.size()][];
    int shortest = Byte.MAX_VALUE;
    for (int i = 0; i < words.size(); i++) {
      this.words[i] = words.get(i).getBytes(ISO_8859_1);
      shortest = Math.min(shortest, this.words[i].length);
    }
    window = shortest;
    Arrays.fill(shifts, (byte) (window - 1));
    for (byte[] word : this.words) {
      for (int last = 1; last < window; last++) {
        int pair = pair(word[last - 1], word[last]);
        shifts[pair] = (byte) Math.min(shifts[pair], window - 1 - last);
      }
    }
  }

  /** Whether the first {@code length} bytes hold one of the words. */
  public boolean occurIn(byte[] bytes, int length) {
    if (words.length == 0) {
      return true;
    }
    byte[] table = shifts;
    int last = window - 1;
    while (last < length) {
      int shift = table[(bytes[last - 1] & 0x1f) << 7 | (bytes[last] & 0x5f)];
      if (shift == 0 && startsWord(bytes, last - window + 1, length)) {
        return true;
      }
      last += shift == 0 ? 1 : shift;
    }
    return false;
  }

  private static int pair(byte first, byte second) {
    return (first & 0x1f) << 7 | (second & 0x5f);
  }

  private boolean startsWord(byte[] bytes, int start, int length) {
    for (byte[] word : words) {
      int matched = 0;
      while (matched < word.length
          && start + matched < length
          && (bytes[start + matched] | FOLD) == (word[matched] | FOLD)) {
        matched++;
      }
      if (matched == word.length) {
        return true;
      }
    }
    return false;
  }
}
