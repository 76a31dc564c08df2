package dev.cronvet.rules.comment;

import dev.cronvet.text.Resources;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads a resource of phrases. A line is {@code MEANING = PHRASE | PHRASE}, with the phrases in
 * lower case, and a meaning may have several lines.
 */
final class PhraseFile {
  record Entry(String meaning, List<String> phrases) {}

  private PhraseFile() {}

  /** In the file's order. */
  static List<Entry> read(String name) {
    List<Entry> entries = new ArrayList<>();
    for (String line : Resources.text(PhraseFile.class, name + ".txt").split("\n", -1)) {
      if (!line.isBlank() && !line.startsWith("#")) {
        entries.add(entry(line.strip()));
      }
    }
    return entries;
  }

  private static Entry entry(String line) {
    int equals = line.indexOf(" = ");
    List<String> phrases = new ArrayList<>();
    for (String phrase : line.substring(equals + 3).split("\\|", -1)) {
      phrases.add(phrase.strip());
    }
    return new Entry(line.substring(0, equals), phrases);
  }
}
