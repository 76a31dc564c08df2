package dev.cronvet.engine.render;

import dev.cronvet.model.Finding;
import dev.cronvet.model.Job;
import dev.cronvet.text.Inert;
import dev.cronvet.text.Place;
import dev.cronvet.text.Source;
import dev.cronvet.text.Span;
import java.util.List;
import java.util.function.Function;

/**
 * One line of a file around a marked part, fit to print: inert, short, and with no more of a
 * command, an environment value or a neighbouring entry than is marked.
 */
record Excerpt(String before, String marked, String after) {
  private static final int CONTEXT = 72;
  private static final String GAP = "…";
  private static final String HIDDEN = "<hidden>";

  /** {@code confidential} gives the spans to hide within a place. */
  static Excerpt of(Finding finding, Function<Place, List<Span>> confidential) {
    Place place = finding.place();
    Source source = place.source();
    Span line = source.line(place.line()).span();
    int start = Math.min(place.span().start(), line.end());
    int end = Math.min(Math.min(place.span().end(), line.end()), start + 2 * CONTEXT);
    Span window =
        new Span(Math.max(line.start(), start - CONTEXT), Math.min(line.end(), end + CONTEXT));
    Span shown =
        ownEntry(source.text(), window, expression(finding), window.start() > line.start());
    Place before = source.place(Math.min(shown.start(), start), start);
    Place after = source.place(end, Math.max(shown.end(), end));
    String tail = hide(after, confidential.apply(after));
    return new Excerpt(
        (before.span().start() > line.start() ? GAP : "")
            + hide(before, confidential.apply(before)),
        source.place(start, end).text(),
        after.span().end() < line.end() && !tail.endsWith(HIDDEN) ? tail + GAP : tail);
  }

  /** The expression that the finding marks a part of, else just what it marks. */
  private static Span expression(Finding finding) {
    Job job = finding.job();
    Place marked = finding.place();
    Place whole = job == null ? marked : job.trigger().place();
    boolean holdsIt =
        whole.source().equals(marked.source())
            && whole.span().start() <= marked.span().start()
            && whole.span().end() >= marked.span().end();
    return holdsIt ? whole.span() : marked.span();
  }

  /**
   * Narrows the window to the entry that holds {@code core}. Minified JSON, YAML's flow style, a
   * shell's {@code &&} and lone carriage returns all put unrelated values on one line.
   */
  private static Span ownEntry(String text, Span window, Span core, boolean longLine) {
    int left = Math.max(window.start(), Math.min(core.start(), window.end()));
    int right = Math.max(left, Math.min(core.end(), window.end()));
    String before = text.substring(window.start(), left);
    String after = text.substring(right, window.end());
    int from = 0;
    int to = after.length();
    boolean flow = longLine || before.contains("{");
    for (String separator : flow ? List.of("\r", "&&", ",") : List.of("\r", "&&")) {
      int last = before.lastIndexOf(separator);
      from = last < 0 ? from : Math.max(from, last + separator.length());
      int first = after.indexOf(separator);
      boolean endsLine = first < 0 || after.substring(first + separator.length()).isBlank();
      to = endsLine ? to : Math.min(to, first);
    }
    return new Span(window.start() + from, right + to);
  }

  String line() {
    return shown(before + marked + after).stripTrailing();
  }

  /** The columns before the mark. */
  int indent() {
    return Inert.width(shown(before));
  }

  int width() {
    return Math.max(1, Inert.width(shown(before + marked)) - indent());
  }

  // The bar keeps the text from being the start of a line, which Inert would escape and so shift.
  private static String shown(String text) {
    return Inert.text("|" + text.replace("\t", "    ")).substring(1);
  }

  private static String hide(Place place, List<Span> spans) {
    String text = place.source().text();
    StringBuilder kept = new StringBuilder();
    int at = place.span().start();
    for (Span span : place.span().length() == 0 ? List.<Span>of() : spans) {
      kept.append(text, at, Math.max(at, span.start())).append(HIDDEN);
      at = Math.max(at, Math.min(span.end(), place.span().end()));
    }
    return kept.append(text, at, place.span().end()).toString();
  }
}
