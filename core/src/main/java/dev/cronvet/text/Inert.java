package dev.cronvet.text;

import java.util.HexFormat;

/** Makes text from users' files safe to print, so that it stays text in a terminal or a CI log. */
public final class Inert {
  private Inert() {}

  /** {@code text} on one line, with control characters and workflow commands made visible. */
  public static String text(String text) {
    StringBuilder safe = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\t') {
        safe.append(' ');
      } else if (isControl(c)) {
        safe.append(c == '\n' ? "\\n" : c == '\r' ? "\\r" : "\\u" + HexFormat.of().toHexDigits(c));
      } else {
        safe.append(c == '[' && text.startsWith("##", i - 2) ? "\\" : "").append(c);
      }
    }
    String line = safe.toString();
    return line.stripLeading().startsWith("::") ? "\\" + line : line;
  }

  /** The terminal columns that {@code text}, which is already inert, takes up. */
  public static int width(String text) {
    int width = 0;
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      int c = text.codePointAt(i);
      width += c < 0x300 ? 1 : isZeroWidth(c) ? 0 : isWide(c) ? 2 : 1;
    }
    return width;
  }

  /** C0 and C1 controls, line separators, and the marks that reorder the text around them. */
  public static boolean isControl(char c) {
    return Character.isISOControl(c)
        || (c >= 0x2028 && c <= 0x202e)
        || (c >= 0x2066 && c <= 0x2069);
  }

  private static boolean isZeroWidth(int c) {
    int type = Character.getType(c);
    return type == Character.NON_SPACING_MARK
        || type == Character.ENCLOSING_MARK
        || type == Character.FORMAT;
  }

  private static boolean isWide(int c) {
    return (c >= 0x1100 && c <= 0x115f)
        || (c >= 0x2e80 && c <= 0xa4cf)
        || (c >= 0xac00 && c <= 0xd7a3)
        || (c >= 0xf900 && c <= 0xfaff)
        || (c >= 0xfe30 && c <= 0xfe6f)
        || (c >= 0xff00 && c <= 0xff60)
        || (c >= 0xffe0 && c <= 0xffe6)
        || (c >= 0x1f300 && c <= 0x1faff)
        || (c >= 0x20000 && c <= 0x3fffd);
  }
}
