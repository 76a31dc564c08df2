package dev.cronvet.schedule;

import dev.cronvet.text.Span;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One entry of a field's comma list. A parser fills it in, and it never changes afterwards. */
public final class Item {
  /** How the entry is written, apart from its step. */
  public enum Kind {
    /** {@code *}, or nothing at all before a step. */
    STAR,
    QUESTION_MARK,
    VALUE,
    RANGE,
    /** A value with a step, which runs to the end of the field: {@code 5/15}. */
    OPEN_RANGE,
    /** See {@link Item#special()}. */
    SPECIAL,
    /** The scheduler picks a value somewhere from start to end; {@code values} takes the start. */
    RANDOM
  }

  private final Field field;
  final int from;
  int to;
  Kind kind = Kind.VALUE;
  int start;
  int end;
  int step = 1;

  boolean stepped;
  boolean named;
  long mask;
  @Nullable DaySpecial special;
  @Nullable Item next;

  Item(Field field, int from, int to) {
    this.field = field;
    this.from = from;
    this.to = to;
  }

  public Field field() {
    return field;
  }

  public Span span() {
    return new Span(from, to);
  }

  public Kind kind() {
    return kind;
  }

  /** The first value, in the dialect's own numbering. */
  public int start() {
    return start;
  }

  /** The last value that it could reach, in the dialect's own numbering. */
  public int end() {
    return end;
  }

  /** 1 if none is written, or if the scheduler ignores it. */
  public int step() {
    return step;
  }

  public boolean hasStep() {
    return stepped;
  }

  /** Whether it starts with {@code *} or {@code ?}, with or without a step. */
  public boolean isStar() {
    return kind == Kind.STAR || kind == Kind.QUESTION_MARK;
  }

  /** Whether a month or weekday in it is written as a name. */
  public boolean isNamed() {
    return named;
  }

  public Optional<DaySpecial> special() {
    return Optional.ofNullable(special);
  }

  /** What the scheduler matches for it, in {@link Field}'s numbering. Empty for a special. */
  public BitSet values() {
    if (field != Field.YEAR) {
      return BitSet.valueOf(new long[] {mask & field.all()});
    }
    BitSet years = new BitSet();
    for (long year = start; year <= Math.min(end, field.max()); year += step) {
      years.set((int) year, year >= field.min());
    }
    return years;
  }
}
