package dev.cronvet.schedule;

import dev.cronvet.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One field as it stands in an expression. */
public final class WrittenField {
  private final Field field;
  private final String expression;
  private final int from;
  private final int to;
  private @Nullable Item first;
  private @Nullable Item last;

  WrittenField(Field field, String expression, int from, int to) {
    this.field = field;
    this.expression = expression;
    this.from = from;
    this.to = to;
  }

  public Field field() {
    return field;
  }

  public Span span() {
    return new Span(from, to);
  }

  public String text() {
    return expression.substring(from, to);
  }

  /** The entries that the scheduler reads, in order. */
  public List<Item> items() {
    List<Item> items = new ArrayList<>();
    for (Item item = first; item != null; item = item.next) {
      items.add(item);
    }
    return Collections.unmodifiableList(items);
  }

  @Nullable Item first() {
    return first;
  }

  void append(Item item) {
    if (last == null) {
      first = item;
    } else {
      last.next = item;
    }
    last = item;
  }
}
