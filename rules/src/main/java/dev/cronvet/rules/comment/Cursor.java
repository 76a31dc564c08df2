package dev.cronvet.rules.comment;

import java.util.List;

/** A position in a comment's tokens. */
final class Cursor {
  private static final Token END = new Token(Kind.STOP, "", 0, 0);

  private final String text;
  private final List<Token> tokens;
  private int position;

  Cursor(String text, List<Token> tokens) {
    this.text = text;
    this.tokens = tokens;
  }

  /** The token that many places on, or back; a sentence's end where there is none. */
  Token peek(int ahead) {
    int index = position + ahead;
    return index >= 0 && index < tokens.size() ? tokens.get(index) : END;
  }

  /** Whether the next tokens are of these kinds. */
  boolean sees(Kind... kinds) {
    for (int ahead = 0; ahead < kinds.length; ahead++) {
      if (!peek(ahead).is(kinds[ahead])) {
        return false;
      }
    }
    return true;
  }

  boolean isUnit(int ahead, int seconds) {
    return peek(ahead).is(Kind.UNIT) && peek(ahead).number() == seconds;
  }

  String textOf(int ahead) {
    return text.substring(peek(ahead).start(), peek(ahead).end());
  }

  Token take() {
    Token token = peek(0);
    position++;
    return token;
  }

  boolean accept(Kind kind) {
    boolean seen = sees(kind);
    position += seen ? 1 : 0;
    return seen;
  }

  boolean hasMore() {
    return position < tokens.size();
  }

  int position() {
    return position;
  }

  void moveTo(int position) {
    this.position = position;
  }
}
