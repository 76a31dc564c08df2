package dev.cronvet.scanners.inferred;

import dev.cronvet.files.Sieve;
import dev.cronvet.files.WordSearch;
import dev.cronvet.text.Source;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.BitSet;
import java.util.List;

/**
 * Searches raw bytes for cron text. Every source and settings file passes through it, so it stops
 * only at the signs that such text must have, and tells arithmetic apart without decoding.
 */
final class CronSieve implements Sieve {
  private static final String FIELD_SIGNS = "0123456789*?/,-#LWH";

  /** As in {@code 0 3 *}: the fields after these may be names. */
  private static final int NUMERIC_FIELDS = 3;

  private static final int FARTHEST = 200;

  /** In bytes. Such a line, as of minified code, is too long to be read in any encoding. */
  private static final int ENDLESS_LINE = 4 * Sighting.LONGEST_LINE;

  private static final List<String> OPENINGS =
      List.of(
          "@yearly",
          "@annually",
          "@monthly",
          "@weekly",
          "@daily",
          "@midnight",
          "@hourly",
          "@every ");

  private static final VarHandle EIGHT_BYTES =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EACH_BYTE = 0x0101010101010101L;

  static final CronSieve ANY = new CronSieve();

  private final WordSearch starless =
      new WordSearch(List.of("rate(", "oncalendar", "on_calendar", "startAt = \"", "dates = \""));

  private CronSieve() {}

  @Override
  public boolean occurIn(byte[] bytes, int length) {
    return nextSign(bytes, 0, length) >= 0 || nextWord(bytes, 0, length) >= 0;
  }

  /** The numbers of the lines that pass. */
  BitSet linesOf(Source source) {
    String text = source.text();
    // One byte for each character, so that offsets stay as they are.
    byte[] bytes = new byte[text.length()];
    for (int at = 0; at < bytes.length; at++) {
      char c = text.charAt(at);
      bytes[at] = (byte) (c < 0x80 ? c : 'x');
    }
    BitSet lines = new BitSet();
    for (int at = -1; (at = nextSign(bytes, at + 1, bytes.length)) >= 0; ) {
      lines.set(source.lineOf(at));
    }
    for (int at = -1; (at = nextWord(bytes, at + 1, bytes.length)) >= 0; ) {
      lines.set(source.lineOf(at));
    }
    return lines;
  }

  private int nextSign(byte[] bytes, int from, int length) {
    for (int at = from; (at = skipToSign(bytes, at, length)) < length; at++) {
      if (bytes[at] == '@' ? opensMacro(bytes, at, length) : isField(bytes, at, length)) {
        int end = at;
        while (end < length && end - at < ENDLESS_LINE && bytes[end] != '\n') {
          end++;
        }
        if (end - at < ENDLESS_LINE) {
          return at;
        }
        at = end - 1;
      }
    }
    return -1;
  }

  /** Where the next {@code *}, {@code ?} or {@code @} stands, or else {@code length}. */
  private static int skipToSign(byte[] bytes, int from, int length) {
    int at = from;
    for (; at <= length - Long.BYTES; at += Long.BYTES) {
      long eight = (long) EIGHT_BYTES.get(bytes, at);
      long found =
          zeros(eight ^ (EACH_BYTE * '*'))
              | zeros(eight ^ (EACH_BYTE * '?'))
              | zeros(eight ^ (EACH_BYTE * '@'));
      if (found != 0) {
        break;
      }
    }
    while (at < length && bytes[at] != '*' && bytes[at] != '?' && bytes[at] != '@') {
      at++;
    }
    return at;
  }

  /** Not zero just if one of the bytes is. */
  private static long zeros(long eight) {
    return (eight - EACH_BYTE) & ~eight & (EACH_BYTE << 7);
  }

  private int nextWord(byte[] bytes, int from, int length) {
    int at = starless.indexIn(bytes, from, length);
    // Many a call ends in `rate(`, but few begin with a number.
    while (at >= 0
        && bytes[at + 4] == '('
        && !(at + 5 < length && Character.isDigit(bytes[at + 5]))) {
      at = starless.indexIn(bytes, at + 1, length);
    }
    return at;
  }

  private static boolean opensMacro(byte[] bytes, int at, int length) {
    for (String macro : OPENINGS) {
      int matched = 1;
      while (matched < macro.length()
          && at + matched < length
          && bytes[at + matched] == macro.charAt(matched)) {
        matched++;
      }
      if (matched == macro.length()) {
        return true;
      }
    }
    return false;
  }

  /** Whether the wildcard stands in a row of fields that is no product of numbers. */
  private static boolean isField(byte[] bytes, int wildcard, int length) {
    if (wildcard + 3 < length && bytes[wildcard + 1] == '-' && bytes[wildcard + 3] == '-') {
      return true;
    }
    int start = wildcard;
    while (start > 0 && wildcard - start < FARTHEST && isOfRow(bytes[start - 1])) {
      start--;
    }
    int fields = 0;
    boolean product = true;
    boolean lastWasStar = false;
    int at = start;
    for (; at < length && at - wildcard < FARTHEST && isOfRow(bytes[at]); at++) {
      if (bytes[at] != ' ' && bytes[at] != ',' && (at == start || bytes[at - 1] == ' ')) {
        boolean star = bytes[at] == '*' && at + 1 < length && bytes[at + 1] == ' ';
        product &= fields == 0 || star != lastWasStar;
        lastWasStar = star;
        fields++;
      }
    }
    // A short row that ends in one of these is a piece of arithmetic.
    boolean enough =
        fields > NUMERIC_FIELDS
            || (fields == NUMERIC_FIELDS && (at == length || ":;().".indexOf(bytes[at]) < 0));
    return (enough && (!product || (start > 0 && isQuote(bytes[start - 1]))))
        || followsName(bytes, wildcard, length);
  }

  /** As the last field of {@code 0 0 1 JAN *}. */
  private static boolean followsName(byte[] bytes, int wildcard, int length) {
    return wildcard > 6
        && bytes[wildcard - 1] == ' '
        && bytes[wildcard - 2] >= 'A'
        && (bytes[wildcard - 5] == ' ' || bytes[wildcard - 5] == ',' || bytes[wildcard - 5] == '-')
        && (wildcard + 1 == length || isQuote(bytes[wildcard + 1]));
  }

  private static boolean isQuote(byte sign) {
    return sign == '"' || sign == '\'' || sign == '`';
  }

  private static boolean isOfRow(byte sign) {
    return sign == ' ' || (sign < 'X' && FIELD_SIGNS.indexOf(sign) >= 0);
  }
}
