package dev.cronvet.rules.comment;

import java.util.List;

/** Looks for the phrases of intents.txt anywhere in a text, whatever the sentence around them. */
final class IntentPhrases {
  private static final List<PhraseFile.Entry> ENTRIES = PhraseFile.read("intents");

  private IntentPhrases() {}

  static boolean occur(String meaning, String text) {
    String folded = Characters.fold(text);
    for (PhraseFile.Entry entry : ENTRIES) {
      for (String phrase : entry.meaning().equals(meaning) ? entry.phrases() : List.<String>of()) {
        if (holds(folded, phrase.replace("*", ""), phrase.endsWith("*"))) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean holds(String text, String phrase, boolean mayGoOn) {
    boolean suffix = phrase.startsWith("n't");
    for (int at = text.indexOf(phrase); at >= 0; at = text.indexOf(phrase, at + 1)) {
      if ((suffix || isBoundary(text, at)) && (mayGoOn || isBoundary(text, at + phrase.length()))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isBoundary(String text, int at) {
    return at == 0
        || at == text.length()
        || !isAlphanumeric(text.charAt(at - 1))
        || !isAlphanumeric(text.charAt(at));
  }

  private static boolean isAlphanumeric(char c) {
    return c < 128 && Character.isLetterOrDigit(c);
  }
}
