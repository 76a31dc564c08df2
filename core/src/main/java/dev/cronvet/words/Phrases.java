package dev.cronvet.words;

import dev.cronvet.schedule.Field;
import dev.cronvet.schedule.Timetable;
import dev.cronvet.schedule.Values;
import java.time.Duration;
import java.util.List;

/** One language's wording for the cases that {@link Words} tells apart. */
interface Phrases {
  /** The first and last run of an unbroken stretch of hours. */
  record Window(String first, String last) {}

  String refused();

  String never();

  String atStartUp();

  /** Accepted text, such as English, whose run times cronvet does not work out. */
  String unknown();

  /** A period that is counted from the job's creation. */
  String interval(Duration period);

  /** Clock times such as 09:30. */
  String at(List<String> times);

  /** Every {@code count} seconds, minutes or hours. */
  String every(int count, Field unit);

  /** A rhythm whose first value is not 0; {@code first} is a clock time. */
  String startingAt(String rhythm, String first);

  /** As {@link #startingAt}, for the first of some seconds or minutes. */
  String startingAt(String rhythm, Values values);

  /** These minutes of each hour, or these seconds of each minute. */
  String eachCycleAt(Values values);

  String within(String rhythm, List<Window> windows);

  String inHours(String rhythm, Values hours);

  /** Adds the seconds to a phrase that names whole minutes. */
  String withSeconds(String minutes, Values seconds);

  /** The whole sentence. With {@code clockTimes}, "every day" is worth saying. */
  String onDates(String times, Timetable table, boolean clockTimes);

  /** Marks a description as one of several that may come true. */
  String asExample(String description, List<Field> picked);
}
