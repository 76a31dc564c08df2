package dev.cronvet.text;

import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One file's text. The text holds no byte-order mark, and keeps its line ends, unless each is a
 * carriage return alone: those become line feeds. Lines and columns count from 1, columns in UTF-16
 * units, and only a line feed ends a line.
 */
public final class Source {
  private final String path;
  private final String shownPath;
  private final boolean byteOrderMark;
  private final boolean bareReturns;
  private final Supplier<String> reload;
  // Soft, because findings outlive their scan and a repository's text may not fit in the heap.
  private volatile SoftReference<String> text;
  private volatile SoftReference<int[]> lineStarts = new SoftReference<>(null);

  private final Map<Class<?>, SoftReference<Object>> parses = new HashMap<>(2);

  /** A file that {@code reload} can read again should its text have to make room. */
  public Source(
      String path, String shownPath, String text, boolean byteOrderMark, Supplier<String> reload) {
    this.path = path;
    this.shownPath = shownPath;
    this.bareReturns = endsLinesWithBareReturns(text);
    this.text = new SoftReference<>(withLineFeeds(text));
    this.byteOrderMark = byteOrderMark;
    this.reload = reload;
  }

  /** An editor may have added a line feed at the very end. */
  private static boolean endsLinesWithBareReturns(String saved) {
    int feed = saved.indexOf('\n');
    return (feed < 0 || feed == saved.length() - 1) && saved.strip().indexOf('\r') >= 0;
  }

  private String withLineFeeds(String saved) {
    return bareReturns ? saved.replace('\r', '\n') : saved;
  }

  /** Text that lives in memory alone. */
  public static Source of(String path, String text) {
    return new Source(path, path, text, false, () -> text);
  }

  /** Relative to the project's root, with {@code /}. */
  public String path() {
    return path;
  }

  /** Relative to the working directory, with {@code /}: the path that users see. */
  public String shownPath() {
    return shownPath;
  }

  public boolean hasByteOrderMark() {
    return byteOrderMark;
  }

  /** Whether its lines were saved with a carriage return alone. */
  public boolean hasBareReturns() {
    return bareReturns;
  }

  /** Its text, or an edited copy of that, with the line ends that the file was saved with. */
  public String withSavedLineEnds(String text) {
    return bareReturns ? text.replace('\n', '\r') : text;
  }

  public String text() {
    String held = text.get();
    if (held == null) {
      held = withLineFeeds(reload.get());
      text = new SoftReference<>(held);
    }
    return held;
  }

  /** What {@code parser} makes of this file, worked out once unless the heap runs short. */
  public synchronized <T> T parsed(Class<T> kind, Function<Source, T> parser) {
    SoftReference<Object> held = parses.get(kind);
    Object result = held == null ? null : held.get();
    if (result == null) {
      result = parser.apply(this);
      parses.put(kind, new SoftReference<>(result));
    }
    return kind.cast(result);
  }

  public Place place(int start, int end) {
    return new Place(this, new Span(start, end));
  }

  /** A final line feed is followed by one empty line. */
  public int lineCount() {
    return lineStarts().length;
  }

  public int lineOf(int offset) {
    int found = Arrays.binarySearch(lineStarts(), offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  public int columnOf(int offset) {
    return offset - lineStarts()[lineOf(offset) - 1] + 1;
  }

  /** One line, without its LF or CRLF. */
  public Place line(int number) {
    int[] starts = lineStarts();
    String all = text();
    int start = starts[number - 1];
    int end = number < starts.length ? starts[number] - 1 : all.length();
    return place(start, end > start && all.charAt(end - 1) == '\r' ? end - 1 : end);
  }

  /** The line end that the first line uses, for fixes that add a line. */
  public String lineEnd() {
    return text().startsWith("\r\n", line(1).span().end()) ? "\r\n" : "\n";
  }

  private int[] lineStarts() {
    int[] held = lineStarts.get();
    if (held == null) {
      held = indexLines(text());
      lineStarts = new SoftReference<>(held);
    }
    return held;
  }

  private static int[] indexLines(String text) {
    int[] starts = new int[64];
    int count = 1;
    for (int at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
      if (count == starts.length) {
        starts = Arrays.copyOf(starts, count * 2);
      }
      starts[count++] = at + 1;
    }
    return Arrays.copyOf(starts, count);
  }

  /** Sources are equal when they are the same file. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Source that && shownPath.equals(that.shownPath);
  }

  @Override
  public int hashCode() {
    return shownPath.hashCode();
  }

  @Override
  public String toString() {
    return path;
  }
}
