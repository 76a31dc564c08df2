package dev.cronvet.scanners.jvm.language;

import dev.cronvet.scanners.jvm.code.Value;
import dev.cronvet.text.Place;

/** Reads the integer literals of Java and Kotlin. */
final class Numbers {
  private Numbers() {}

  static Value whole(Place literal) {
    String digits = literal.text().replace("_", "").replace("L", "").replace("l", "");
    try {
      return new Value.Whole(Long.decode(digits), literal);
    } catch (NumberFormatException notWhole) {
      return new Value.Opaque(literal);
    }
  }
}
