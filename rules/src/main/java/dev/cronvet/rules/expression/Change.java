package dev.cronvet.rules.expression;

import dev.cronvet.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A part of an expression, and the text that takes its place. */
record Change(Span span, String replacement) {
  private static final Pattern WORD = Pattern.compile("\\S++");

  /** Field by field where both texts have as many, since the blanks of a table are not editable. */
  static List<Change> between(String old, String text) {
    List<Span> before = words(old);
    List<Span> after = words(text);
    List<Change> changes = new ArrayList<>();
    for (int i = 0; before.size() == after.size() && i < before.size(); i++) {
      if (!before.get(i).in(old).equals(after.get(i).in(text))) {
        changes.add(new Change(before.get(i), after.get(i).in(text)));
      }
    }
    return changes.isEmpty() ? List.of(middle(old, text)) : changes;
  }

  private static List<Span> words(String text) {
    return WORD.matcher(text).results().map(word -> new Span(word.start(), word.end())).toList();
  }

  /** All that lies between the start and the end that the texts share. */
  private static Change middle(String old, String text) {
    int shorter = Math.min(old.length(), text.length());
    int head = 0;
    while (head < shorter && old.charAt(head) == text.charAt(head)) {
      head++;
    }
    int tail = 0;
    while (head + tail < shorter
        && old.charAt(old.length() - 1 - tail) == text.charAt(text.length() - 1 - tail)) {
      tail++;
    }
    return new Change(
        new Span(head, old.length() - tail), text.substring(head, text.length() - tail));
  }
}
