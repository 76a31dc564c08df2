package dev.cronvet.rules.comment;

/** Facts about characters. */
final class Characters {
  private Characters() {}

  /** In lower case and without full-width forms, with every character at its old offset. */
  static String fold(String text) {
    char[] folded = text.toCharArray();
    for (int at = 0; at < folded.length; at++) {
      char c = folded[at];
      if (c >= '！' && c <= '～') {
        c = (char) (c - '！' + '!');
      } else if (c == '〜') {
        c = '~';
      } else if (c == '−') {
        c = '-';
      } else if (c != '\n' && (Character.isSpaceChar(c) || Character.isWhitespace(c))) {
        c = ' ';
      }
      folded[at] = Character.toLowerCase(c);
    }
    return new String(folded);
  }

  static boolean isKana(char c) {
    return c >= 'ぁ' && c <= 'ー' && c != '・';
  }

  /** Whether it belongs to a script that puts no spaces between words. */
  static boolean isUnspaced(char c) {
    return isKana(c) || Character.isIdeographic(c);
  }

  /** Whether there is a letter there, of a script that spaces its words. */
  static boolean isLetterAt(String text, int at) {
    return at < text.length()
        && Character.isLetter(text.charAt(at))
        && !isUnspaced(text.charAt(at));
  }

  static boolean isDigitAt(String text, int at) {
    return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
  }

  static int endOfDigits(String text, int start) {
    int end = start;
    while (isDigitAt(text, end)) {
      end++;
    }
    return end;
  }
}
