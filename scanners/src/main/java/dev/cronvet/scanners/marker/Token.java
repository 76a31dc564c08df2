package dev.cronvet.scanners.marker;

import dev.cronvet.text.Place;

/**
 * A comment or a string literal.
 *
 * @param opener its comment sign or quote
 * @param whole with the signs or quotes
 * @param body without them
 */
record Token(boolean isComment, String opener, Place whole, Place body) {
  int start() {
    return whole.span().start();
  }

  int end() {
    return whole.span().end();
  }
}
