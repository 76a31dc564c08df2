package dev.cronvet.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Searches raw bytes for a few ASCII words, ignoring case. It samples three bytes at a stride so
 * short that no word fits between two samples, and looks closer only where a word has them.
 */
public final class WordSearch implements Sieve {
  private static final int SAMPLE = 3;
  private static final int WIDEST_STRIDE = 15;
  private static final int FOLD = 0x20;
  private static final VarHandle FOUR_BYTES =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  /** A word that has some sample at an offset, and the next that has the same sample. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Candidate(int number, byte[] word, int offset, @Nullable Candidate next) {}

  private final int stride;
  private final List<String> words;
  // For each sample, where its first candidate is, or 0. Small, so that it stays in the cache.
  private final char[] slots = new char[1 << 15];
  private final @Nullable Candidate[] candidates;

  /** Each word has at least three characters. With no words, everything matches. */
  public WordSearch(List<String> words) {
    int widest = WIDEST_STRIDE;
    for (String word : words) {
      widest = Math.min(widest, word.length() - SAMPLE + 1);
    }
    if (widest < 1) {
      throw new IllegalArgumentException("A word is too short: " + words);
    }
    stride = widest;
    this.words = words;
    candidates = new Candidate[words.size() * stride + 1];
    char slot = 0;
    for (int number = 0; number < words.size(); number++) {
      byte[] word = words.get(number).getBytes(ISO_8859_1);
      for (int offset = 0; offset < stride; offset++) {
        int sample = sample(word, offset);
        candidates[++slot] = new Candidate(number, word, offset, candidates[slots[sample]]);
        slots[sample] = slot;
      }
    }
  }

  List<String> words() {
    return words;
  }

  @Override
  public boolean occurIn(byte[] bytes, int length) {
    return words.isEmpty() || find(bytes, 0, length, null) >= 0;
  }

  public boolean occurIn(String text) {
    byte[] bytes = text.getBytes(ISO_8859_1);
    return occurIn(bytes, bytes.length);
  }

  /** Where one of the words starts, at or after {@code from}, or else -1. */
  public int indexIn(byte[] bytes, int from, int length) {
    return find(bytes, from, length, null);
  }

  /**
   * A sieve that passes nothing, and sets in {@code found} the number of each word that it meets.
   */
  public Sieve noting(BitSet found) {
    return new Noting(this, found);
  }

  private record Noting(WordSearch search, BitSet found) implements Sieve {
    @Override
    public boolean occurIn(byte[] bytes, int length) {
      return search.find(bytes, 0, length, found) >= 0;
    }
  }

  private int find(byte[] bytes, int from, int length, @Nullable BitSet noted) {
    for (int at = from; (at = skip(bytes, at, length)) <= length - SAMPLE; at += stride) {
      int slot = slots[sample(bytes, at)];
      if (slot != 0) {
        int start = verify(candidates[slot], bytes, from, at, length, noted);
        if (start >= 0) {
          return start;
        }
      }
    }
    return -1;
  }

  /** Nearly all the time is spent here, so it loads a sample's bytes at once. */
  private int skip(byte[] bytes, int from, int length) {
    char[] table = slots;
    int step = stride;
    int at = from;
    while (at <= length - Integer.BYTES && table[sample((int) FOUR_BYTES.get(bytes, at))] == 0) {
      at += step;
    }
    return at;
  }

  private static int sample(byte[] bytes, int at) {
    return sample((bytes[at] & 0xff) | ((bytes[at + 1] & 0xff) << 8) | (bytes[at + 2] << 16));
  }

  /** Five bits tell letters apart in either case, and the product gathers them at the top. */
  private static int sample(int bytes) {
    return ((bytes & 0x1f1f1f) * ((1 << 27) | (1 << 14) | (1 << 1))) >>> 17;
  }

  private static int verify(
      @Nullable Candidate first,
      byte[] bytes,
      int from,
      int at,
      int length,
      @Nullable BitSet noted) {
    for (Candidate one = first; one != null; one = one.next) {
      byte[] word = one.word;
      int start = at - one.offset;
      int last = start < from || start + word.length > length ? -2 : word.length - 1;
      // From the end, since the sample has vouched for the start.
      while (last >= 0 && (bytes[start + last] | FOLD) == (word[last] | FOLD)) {
        last--;
      }
      if (last == -1) {
        if (noted == null) {
          return start;
        }
        noted.set(one.number);
      }
    }
    return -1;
  }
}
