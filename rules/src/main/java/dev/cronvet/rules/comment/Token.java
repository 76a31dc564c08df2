package dev.cronvet.rules.comment;

import org.jspecify.annotations.Nullable;

/** A word or sign at {@code [start, end)} of a comment's text. */
record Token(Kind kind, String value, int start, int end, @Nullable Claim claim) {
  Token(Kind kind, String value, int start, int end) {
    this(kind, value, start, end, null);
  }

  static Token of(Claim claim, int start, int end) {
    return new Token(Kind.CLAIM, "", start, end, claim);
  }

  boolean is(Kind wanted) {
    return kind == wanted;
  }

  int number() {
    return Integer.parseInt(value);
  }
}
