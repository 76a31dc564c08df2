package dev.cronvet.schedule;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The values that one field matches, in {@link Field}'s numbering, and the shape that they make.
 */
public final class Values {
  private final Field field;
  private final BitSet bits;

  /** Consecutive values, both ends included. */
  public record Run(int first, int last) {
    public int size() {
      return last - first + 1;
    }
  }

  private Values(Field field, BitSet bits) {
    this.field = field;
    this.bits = bits;
  }

  public static Values of(Schedule schedule, Field field) {
    return new Values(field, schedule.values(field));
  }

  public static Values of(Item item) {
    return new Values(item.field(), item.values());
  }

  public static Values of(Field field, int... values) {
    BitSet bits = new BitSet();
    for (int value : values) {
      bits.set(value);
    }
    return new Values(field, bits);
  }

  public static Values all(Field field) {
    return every(field, 1);
  }

  /** Every {@code step}th value, from the field's lowest. */
  public static Values every(Field field, int step) {
    BitSet bits = new BitSet();
    for (int value = field.min(); value <= field.max(); value += step) {
      bits.set(value);
    }
    return new Values(field, bits);
  }

  public Values with(int value) {
    BitSet more = (BitSet) bits.clone();
    more.set(value);
    return new Values(field, more);
  }

  public Values without(Values other) {
    BitSet fewer = (BitSet) bits.clone();
    fewer.andNot(other.bits);
    return new Values(field, fewer);
  }

  public Field field() {
    return field;
  }

  public int size() {
    return bits.cardinality();
  }

  public boolean isEmpty() {
    return bits.isEmpty();
  }

  public boolean isFull() {
    return size() == field.cycle();
  }

  public boolean isOnly(int value) {
    return size() == 1 && has(value);
  }

  public boolean has(int value) {
    return bits.get(value);
  }

  /** The lowest value, or -1 if there is none. */
  public int first() {
    return bits.nextSetBit(0);
  }

  /** The highest value, or -1 if there is none. */
  public int last() {
    return bits.length() - 1;
  }

  /** In ascending order. */
  public List<Integer> list() {
    List<Integer> values = new ArrayList<>();
    for (int value = first(); value >= 0; value = bits.nextSetBit(value + 1)) {
      values.add(value);
    }
    return values;
  }

  /** In ascending order; none wraps round the end of the field. */
  public List<Run> runs() {
    List<Run> runs = new ArrayList<>();
    for (int start = first(); start >= 0; start = bits.nextSetBit(bits.nextClearBit(start))) {
      runs.add(new Run(start, bits.nextClearBit(start) - 1));
    }
    return runs;
  }

  /** The distance between neighbours if there are any and it never varies, else 0. */
  public int stride() {
    int stride = size() < 2 ? 0 : bits.nextSetBit(first() + 1) - first();
    for (int value = first(); stride > 0 && value < last(); value += stride) {
      if (bits.nextSetBit(value + 1) != value + stride) {
        return 0;
      }
    }
    return stride;
  }

  /** Whether the stride also holds from the last value round to the first. */
  public boolean isEven() {
    return stride() * size() == field.cycle();
  }

  /** Whether some value directly follows another, round the end of the field too. */
  public boolean hasNeighbours() {
    return runs().size() < size() || (has(field.min()) && has(field.max()));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Values values && field == values.field && bits.equals(values.bits);
  }

  @Override
  public int hashCode() {
    return 31 * field.label().hashCode() + bits.hashCode();
  }

  @Override
  public String toString() {
    return field.label() + " " + bits;
  }
}
