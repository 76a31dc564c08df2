package dev.cronvet.scanners.marker;

import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.List;

/**
 * Picks the comments and strings out of a file in any language. Only a language's long strings
 * carry over a line end, so a wrong guess spoils no more than its own line.
 */
final class CommentLexer {
  /** Each sign that opens a comment, before any that it starts with, and the sign that ends it. */
  private static final String[][] COMMENTS = {
    {"<!--", "-->"},
    {"<%#", "%>"},
    {"{#", "#}"},
    {"/**", "*/"},
    {"/*", "*/"},
    {"(*", "*)"},
    {"///", ""},
    {"//", ""},
    {"##", ""},
    {"#", ""},
    {"--", ""},
    {";;", ""},
    {";", ""},
    {"%%", ""},
    {"%", ""},
    {"*", "*/"}
  };

  private static final String QUOTES = "\"'`";

  private final Source source;
  private final String text;
  private final Language language;
  private final List<Token> tokens = new ArrayList<>();

  /** The quotes that turned out to have no partner on this line, so need no second search. */
  private final List<String> unpaired = new ArrayList<>();

  private final List<String> longQuotes;
  private int lineStart;
  private int lineEnd = -1;

  private CommentLexer(Source source, Language language) {
    this.source = source;
    this.text = source.text();
    this.language = language;
    this.longQuotes = new ArrayList<>(language.longQuotes);
  }

  static List<Token> tokens(Source source, Language language) {
    CommentLexer lexer = new CommentLexer(source, language);
    int at = 0;
    while (at < lexer.text.length()) {
      at = Character.isWhitespace(lexer.text.charAt(at)) ? at + 1 : lexer.read(at);
    }
    return lexer.tokens;
  }

  /** Whether the text goes on, after any spaces, with the word that opens a directive. */
  static boolean isDirectiveAt(String text, int from) {
    int at = from;
    while (at < text.length() && (text.charAt(at) == ' ' || text.charAt(at) == '\t')) {
      at++;
    }
    return text.regionMatches(true, at, MarkerScanner.WORD, 0, MarkerScanner.WORD.length());
  }

  /** Reads whatever starts here, and returns where it ends. */
  private int read(int at) {
    if (at >= lineEnd) {
      lineStart = at;
      lineEnd = Math.max(at + 1, source.line(source.lineOf(at)).span().end());
      unpaired.clear();
    }
    char first = text.charAt(at);
    if (QUOTES.indexOf(first) >= 0) {
      return string(at);
    }
    if (!Character.isLetterOrDigit(first)) {
      for (String[] signs : COMMENTS) {
        if (text.startsWith(signs[0], at) && opensComment(signs[0], at)) {
          return comment(at, signs[0], signs[1]);
        }
      }
    }
    // Outside a string, a backslash escapes a quote in a shell word or a regular expression.
    return first == '\\' ? at + 2 : at + 1;
  }

  private boolean opensComment(String sign, int at) {
    int after = at + sign.length();
    if (isDirectiveAt(text, after)) {
      return !sign.equals("*") || at == lineStart;
    }
    boolean spaced = after >= lineEnd || Character.isWhitespace(text.charAt(after));
    boolean apart = at == lineStart || Character.isWhitespace(text.charAt(at - 1));
    return switch (sign.charAt(0)) {
      case '/' -> !language.slashesAreCode && (apart || spaced);
      case '#' -> apart && (spaced || language.slashesAreCode);
      case '<' -> true;
      // The rest are also operators.
      default -> at == lineStart && spaced;
    };
  }

  private int comment(int at, String opener, String closer) {
    int from = at + opener.length();
    int to = closer.isEmpty() ? lineEnd : from;
    while (to < lineEnd && !text.startsWith(closer, to)) {
      to++;
    }
    int end = to < lineEnd ? to + closer.length() : to;
    tokens.add(new Token(true, opener, source.place(at, end), source.place(from, to)));
    return end;
  }

  private int string(int at) {
    for (String quote : longQuotes) {
      if (text.startsWith(quote, at)) {
        return quoted(at, quote, text.length());
      }
    }
    String quote = text.substring(at, at + 1);
    return unpaired.contains(quote) || isApostrophe(at) ? at + 1 : quoted(at, quote, lineEnd);
  }

  /** As in "Bob's", but not after the prefix of {@code r'...'}. */
  private boolean isApostrophe(int at) {
    return text.charAt(at) == '\''
        && at > 1
        && Character.isLetter(text.charAt(at - 1))
        && Character.isLetter(text.charAt(at - 2))
        && at + 1 < lineEnd
        && Character.isLetter(text.charAt(at + 1));
  }

  private int quoted(int at, String quote, int limit) {
    int from = at + quote.length();
    int to = from;
    while (to < limit && !text.startsWith(quote, to)) {
      to += text.charAt(to) == '\\' && !text.startsWith("`\\`", to - 1) ? 2 : 1;
    }
    if (to >= limit) {
      unpaired.add(quote);
      longQuotes.remove(quote);
      return from;
    }
    int end = to + quote.length();
    tokens.add(new Token(false, quote, source.place(at, end), source.place(from, to)));
    if (end > lineEnd) {
      lineEnd = source.line(source.lineOf(to)).span().end();
      unpaired.clear();
    }
    return end;
  }
}
