package dev.cronvet.schedule;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Year;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import org.jspecify.annotations.Nullable;

/** When an accepted expression runs on its own scheduler, and how it was written. Immutable. */
public final class Schedule {
  private final Draft source;
  private final TimePattern times;
  private final DatePattern dates;
  private final ClockChange clockChange;

  /** The draft must not change after this. */
  Schedule(Draft source, TimePattern times, DatePattern dates) {
    this.source = source;
    this.times = times;
    this.dates = dates;
    this.clockChange = source.dialect.clockChange(source.wildcard);
  }

  public Dialect dialect() {
    return source.dialect;
  }

  public String text() {
    return source.text;
  }

  /** A zone written in the expression. It overrides the one given to a search. */
  public Optional<ZoneId> zone() {
    return Optional.ofNullable(source.zone);
  }

  /** The first run at or after {@code from}. */
  public Optional<Instant> next(Instant from, ZoneId zone) {
    long run = search(from, zone).find();
    return run == RunSearch.NONE ? Optional.empty() : Optional.of(Instant.ofEpochSecond(run));
  }

  /** The runs at or after {@code from} in epoch seconds, ascending and distinct, to year 9999. */
  public PrimitiveIterator.OfLong runs(Instant from, ZoneId zone) {
    return search(from, zone);
  }

  private RunSearch search(Instant from, ZoneId zone) {
    return new RunSearch(times, dates, clockChange, from, source.zone == null ? zone : source.zone);
  }

  /** The macro that was written, in which case no field was. */
  public Optional<Macro> macro() {
    return Optional.ofNullable(source.macro);
  }

  public Optional<WrittenField> written(Field field) {
    return Optional.ofNullable(source.written(field));
  }

  /** The written fields from left to right. */
  public List<WrittenField> written() {
    List<WrittenField> fields = new ArrayList<>();
    for (Field field : Field.values()) {
      @Nullable WrittenField written = source.written(field);
      if (written != null) {
        fields.add(written);
      }
    }
    fields.sort(new LeftToRight());
    return List.copyOf(fields);
  }

  /** A fresh set of the values that match, in {@link Field}'s numbering, without any specials. */
  public BitSet values(Field field) {
    if (field != Field.YEAR) {
      return BitSet.valueOf(new long[] {source.mask(field)});
    }
    BitSet years = new BitSet();
    if (dates.years == null) {
      years.set(field.min(), field.max() + 1);
    } else {
      years.or(dates.years);
    }
    return years;
  }

  /** Whether the field leaves out some of its values, however it is written. */
  public boolean restricts(Field field) {
    return field == Field.YEAR ? dates.years != null : source.mask(field) != field.all();
  }

  /** They add to the values of the day field that each is written in. */
  public List<DaySpecial> specials() {
    return List.of(dates.specials);
  }

  /** How this scheduler combines these two day fields. With OR, one full field means every day. */
  public DayJoin dayJoin() {
    return dates.join;
  }

  /** The same fields under the other reading, for comparing the two. */
  public Schedule with(DayJoin join) {
    return new Schedule(source, times, dates.with(join));
  }

  /** False if the scheduler picks some value itself, so that run times are only an example. */
  public boolean isExact() {
    return source.randomFields == 0;
  }

  /** Whether the scheduler picks a value of this field itself. */
  public boolean isRandom(Field field) {
    return source.isRandom(field);
  }

  /** Whether its minute or hour starts with a star, which exempts it from cron's catching up. */
  public boolean isWildcard() {
    return source.wildcard;
  }

  public SkippedTime onSkippedTime() {
    return clockChange.skipped();
  }

  public RepeatedTime onRepeatedTime() {
    return clockChange.repeated();
  }

  public boolean firesOn(LocalDate date) {
    return (daysInMonthOf(date) >> date.getDayOfMonth() & 1) != 0;
  }

  /** The days of that month on which it fires, as bits 1 to 31. */
  public long daysInMonthOf(LocalDate date) {
    return times.isEmpty() ? 0 : dates.daysIn(date.getYear(), date.getMonthValue());
  }

  /** The runs on each day that it fires, clock changes aside. */
  public int runsPerDay() {
    return times.count();
  }

  /** On how many days of a year it fires. */
  public int daysIn(Year year) {
    int count = 0;
    for (int month = 1; month <= 12; month++) {
      count += Long.bitCount(dates.daysIn(year.getValue(), month));
    }
    return times.isEmpty() ? 0 : count;
  }

  /** Whether any date and time since 1970 matches. */
  public boolean everFires() {
    return !times.isEmpty() && dates.next(0) != DatePattern.NONE;
  }

  public boolean firesFrom(Instant from, ZoneId zone) {
    return search(from, zone).hasNext();
  }

  /** The shortest time between two runs on the local clock. Empty if there are not two. */
  public Optional<Duration> smallestGap() {
    long gap = everFires() ? times.smallestGap(dates.smallestGap()) : Long.MAX_VALUE;
    return gap == Long.MAX_VALUE ? Optional.empty() : Optional.of(Duration.ofSeconds(gap));
  }

  /** Stands for the local run times alone: not the zone, clock changes or {@link #isExact}. */
  public RunKey key() {
    return new RunKey(times, dates);
  }

  /** Whether both are exact and match the very same local times. */
  public boolean sameLocalTimes(Schedule other) {
    return isExact() && other.isExact() && key().equals(other.key());
  }

  @Override
  public String toString() {
    return source.dialect.id() + " " + source.text;
  }

  private static final class LeftToRight implements Comparator<WrittenField> {
    @Override
    public int compare(WrittenField left, WrittenField right) {
      return Integer.compare(left.span().start(), right.span().start());
    }
  }
}
