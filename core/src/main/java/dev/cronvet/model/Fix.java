package dev.cronvet.model;

import dev.cronvet.text.Place;
import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Edits to one file that remove a finding. A safe fix keeps exactly the job's run times. */
public record Fix(String title, boolean safe, List<Edit> edits, boolean dropsByteOrderMark) {
  /** Replaces the text at a place; an empty place inserts. */
  public record Edit(Place place, String replacement) {}

  public Fix {
    edits = List.copyOf(edits);
    if (edits.isEmpty()) {
      throw new IllegalArgumentException("A fix needs an edit: " + title);
    }
  }

  public Fix(String title, boolean safe, List<Edit> edits) {
    this(title, safe, edits, false);
  }

  /** Saves the file as plain UTF-8. The mark is no part of its text, so no edit can remove it. */
  public static Fix withoutByteOrderMark(String title, Source source) {
    return new Fix(title, true, List.of(new Edit(source.place(0, 0), "")), true);
  }

  public static Fix safe(String title, Place place, String replacement) {
    return new Fix(title, true, List.of(new Edit(place, replacement)));
  }

  public static Fix unsafe(String title, Place place, String replacement) {
    return new Fix(title, false, List.of(new Edit(place, replacement)));
  }

  public Source source() {
    return edits.get(0).place().source();
  }

  /** {@code text} after {@code edits}, which must not overlap. */
  public static String apply(List<Edit> edits, String text) {
    List<Edit> ordered = new ArrayList<>(edits);
    ordered.sort(Comparator.comparing(Edit::place));
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (Edit edit : ordered) {
      result.append(text, copied, edit.place().span().start()).append(edit.replacement());
      copied = edit.place().span().end();
    }
    return result.append(text, copied, text.length()).toString();
  }
}
