package dev.cronvet.words;

import dev.cronvet.schedule.Field;
import dev.cronvet.schedule.Reading;
import dev.cronvet.schedule.Schedule;
import dev.cronvet.schedule.Timetable;
import dev.cronvet.schedule.Values;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;

/** Describes what an expression does, not how it is spelt. */
public final class Words {
  private static final int MOST_CLOCK_TIMES = 6;
  private static final int MOST_WINDOWS = 3;

  private final Phrases phrases;
  private final Timetable table;
  private final Values seconds;
  private final Values minutes;
  private final Values hours;

  private Words(Timetable table, Phrases phrases) {
    this.phrases = phrases;
    this.table = table;
    this.seconds = table.get(Field.SECOND);
    this.minutes = table.get(Field.MINUTE);
    this.hours = table.get(Field.HOUR);
  }

  /** A phrase with no capital or full stop, such as "at 09:00 on Monday to Friday". */
  public static String describe(Reading reading, Language language) {
    Phrases phrases = phrases(language);
    if (!reading.accepted()) {
      return phrases.refused();
    }
    if (reading.schedule().isEmpty()) {
      boolean reboot = reading.text().strip().equalsIgnoreCase("@reboot");
      return reading
          .interval()
          .map(phrases::interval)
          .orElse(reboot ? phrases.atStartUp() : phrases.unknown());
    }
    Schedule schedule = reading.schedule().get();
    if (!schedule.everFires()) {
      return phrases.never();
    }
    String description = new Words(Timetable.of(schedule), phrases).sentence();
    List<Field> picked = new ArrayList<>(List.of(Field.values()));
    picked.removeIf(field -> !schedule.isRandom(field));
    return picked.isEmpty() ? description : phrases.asExample(description, picked);
  }

  private static Phrases phrases(Language language) {
    return switch (language) {
      case EN -> new EnglishPhrases();
      case JA -> new JapanesePhrases();
    };
  }

  private String sentence() {
    boolean evenHours = minutes.size() == 1 && hours.isEven() && hours.size() > 2;

    boolean clockTimes =
        !evenHours
            && hours.size() * minutes.size() <= MOST_CLOCK_TIMES
            && !(minutes.isEven() && minutes.size() > 2);
    Timetable dates =
        table.byWeekOfMonth().filter(form -> table.get(Field.WEEKDAY).size() == 1).orElse(table);
    String sentence =
        phrases.onDates(
            clockTimes ? clockTimes() : rhythm(), dates, clockTimes && seconds.size() == 1);
    return table.zone().map(zone -> sentence + " (" + zone.getId() + ")").orElse(sentence);
  }

  private String clockTimes() {
    List<String> times = new ArrayList<>();
    for (int hour : hours.list()) {
      for (int minute : minutes.list()) {
        times.add(clock(hour, minute, seconds.size() == 1 ? seconds.first() : 0));
      }
    }
    return seconds.size() == 1
        ? phrases.at(times)
        : phrases.withSeconds(phrases.at(times), seconds);
  }

  private String rhythm() {
    if (minutes.isFull() && !seconds.isOnly(0)) {
      return inHours(cycle(seconds), seconds.first(), seconds.last());
    }
    String rhythm;
    if (minutes.size() == 1 && hours.stride() > 0 && !hours.isFull()) {
      String every = phrases.every(hours.stride(), Field.HOUR);
      String first = clock(hours.first(), minutes.first(), 0);
      rhythm =
          hours.isEven()
              ? phrases.startingAt(every, first)
              : phrases.within(
                  every,
                  List.of(new Phrases.Window(first, clock(hours.last(), minutes.first(), 0))));
    } else {
      rhythm = inHours(cycle(minutes), 0, 0);
    }
    return seconds.isOnly(0) ? rhythm : phrases.withSeconds(rhythm, seconds);
  }

  /** The seconds of a minute, or the minutes of an hour. */
  private String cycle(Values values) {
    if (!values.isEven() || (values.size() == 2 && values.first() > 0)) {
      return phrases.eachCycleAt(values);
    }
    String every = phrases.every(values.stride(), values.field());
    return values.first() == 0 ? every : phrases.startingAt(every, values);
  }

  private String inHours(String rhythm, int firstSecond, int lastSecond) {
    if (hours.isFull()) {
      return rhythm;
    }
    List<Values.Run> runs = new ArrayList<>(hours.runs());
    if (hours.has(0) && hours.has(Field.HOUR.max())) {
      Values.Run morning = runs.remove(0);
      runs.add(new Values.Run(runs.remove(runs.size() - 1).first(), morning.last()));
    }
    boolean loneRun = minutes.size() == 1 && runs.stream().anyMatch(run -> run.size() == 1);
    if (runs.size() > MOST_WINDOWS || loneRun) {
      return phrases.inHours(rhythm, hours);
    }
    List<Phrases.Window> windows = new ArrayList<>();
    for (Values.Run run : runs) {
      windows.add(
          new Phrases.Window(
              clock(run.first(), minutes.first(), firstSecond),
              clock(run.last(), minutes.last(), lastSecond)));
    }
    return phrases.within(rhythm, windows);
  }

  private static String clock(int hour, int minute, int second) {
    return LocalTime.of(hour, minute, second).toString();
  }
}
