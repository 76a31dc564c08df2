package dev.cronvet.scanners.tree;

import dev.cronvet.text.Literal;
import dev.cronvet.text.Place;

/** Works out where each character of a parsed scalar was written. */
final class Spelled {
  private Spelled() {}

  static Literal align(String value, Place written, Node.Style style) {
    int at = written.text().indexOf(value, style == Node.Style.QUOTED ? 1 : 0);
    int start = written.span().start() + at;
    return Literal.of(
        value, at < 0 ? written : written.source().place(start, start + value.length()));
  }
}
