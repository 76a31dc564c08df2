package dev.cronvet.engine.render;

import dev.cronvet.text.Inert;
import dev.cronvet.text.Place;
import dev.cronvet.text.Span;
import java.util.List;
import java.util.function.Function;

/**
 * One line of a file around a marked part, fit to print: inert, short, and with no more of a
 * command or an environment value than is marked.
 */
record Excerpt(String before, String marked, String after) {
  private static final int CONTEXT = 72;
  private static final String GAP = "…";

  /** {@code confidential} gives the spans to hide within a place. */
  static Excerpt of(Place place, Function<Place, List<Span>> confidential) {
    Span line = place.source().line(place.line()).span();
    int start = Math.min(place.span().start(), line.end());
    int end = Math.min(Math.min(place.span().end(), line.end()), start + 2 * CONTEXT);
    int from = Math.max(line.start(), start - CONTEXT);
    int to = Math.min(line.end(), end + CONTEXT);
    Place before = place.source().place(from, start);
    Place after = place.source().place(end, to);
    String tail = hide(after, confidential.apply(after));
    return new Excerpt(
        (from > line.start() ? GAP : "") + hide(before, confidential.apply(before)),
        place.source().place(start, end).text(),
        to < line.end() && !tail.endsWith(GAP) ? tail + GAP : tail);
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
      kept.append(text, at, Math.max(at, span.start())).append(GAP);
      at = Math.max(at, Math.min(span.end(), place.span().end()));
    }
    return kept.append(text, at, place.span().end()).toString();
  }
}
