package dev.cronvet.scanners.script;

/**
 * One token of a script.
 *
 * @param text for a string, as written between its quotes
 * @param closer for an opening bracket, the index of the token that closes it; else -1
 */
record Token(Kind kind, String text, int start, int closer) {
  enum Kind {
    NAME,
    STRING,
    OTHER
  }
}
