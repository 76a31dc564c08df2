package dev.cronvet.timeline;

import static java.util.Objects.requireNonNullElse;

import biweekly.Biweekly;
import biweekly.ICalendar;
import biweekly.component.VEvent;
import biweekly.io.ParseWarning;
import biweekly.property.ExceptionDates;
import biweekly.property.RecurrenceDates;
import biweekly.property.RecurrenceRule;
import biweekly.property.ValuedProperty;
import biweekly.util.DateTimeComponents;
import biweekly.util.Frequency;
import biweekly.util.ICalDate;
import biweekly.util.Recurrence;
import biweekly.util.com.google.ical.iter.RecurrenceIterator;
import biweekly.util.com.google.ical.iter.RecurrenceIteratorFactory;
import biweekly.util.com.google.ical.values.DateValue;
import biweekly.util.com.google.ical.values.DateValueImpl;
import dev.cronvet.text.BadInput;
import dev.cronvet.text.Source;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;

/**
 * Turns an iCalendar file's events into days. Dates are taken from their written digits, because
 * the library's own instants depend on the host's zone.
 */
final class CalendarFile {
  private static final LocalDate HORIZON = LocalDate.of(2199, 12, 31);
  private static final int MOST_DAYS = 200_000;

  /** The library keeps a property that it cannot parse as an experimental one. */
  private static final List<String> DATED =
      List.of("DTSTART", "DTEND", "DURATION", "RRULE", "RDATE", "EXDATE", "RECURRENCE-ID");

  private final Source file;
  private final ZoneId zone;
  private final Map<LocalDate, String> names = new HashMap<>();

  /** The occurrences of recurring events that another event moves or cancels. */
  private final Set<String> replaced = new HashSet<>();

  private final BitSet listedYears = new BitSet();
  private final BitSet endlessYears = new BitSet();
  private int days;

  CalendarFile(Source file, ZoneId zone) {
    this.file = file;
    this.zone = zone;
  }

  Holidays read() {
    String text = file.text();
    List<List<ParseWarning>> warnings = new ArrayList<>();
    List<ICalendar> calendars = Biweekly.parse(text).warnings(warnings).all();
    if (calendars.isEmpty()) {
      throw fault("it is not an iCalendar file, which starts with BEGIN:VCALENDAR");
    }
    if (!text.toUpperCase(Locale.ROOT).contains("END:VCALENDAR")) {
      throw fault("it is cut short, as END:VCALENDAR is missing");
    }
    // The library drops a part of a rule that it cannot parse, which would leave another rule.
    for (ParseWarning warning : warnings.stream().flatMap(List::stream).toList()) {
      if ("RRULE".equalsIgnoreCase(warning.getPropertyName())) {
        throw fault("the RRULE on line " + warning.getLineNumber() + " cannot be read");
      }
    }
    List<VEvent> events = new ArrayList<>();
    calendars.forEach(calendar -> events.addAll(calendar.getEvents()));
    for (VEvent event : events) {
      ICalDate occurrence = ValuedProperty.getValue(event.getRecurrenceId());
      if (occurrence != null) {
        replaced.add(key(event, local(occurrence, event).toLocalDate()));
      }
    }
    for (VEvent event : events) {
      if (event.getStatus() == null || !event.getStatus().isCancelled()) {
        add(event);
      }
    }
    if (names.isEmpty()) {
      throw fault("it holds no events");
    }
    // A rule for Christmas says nothing of Easter, so endless rules count only on their own.
    return new Holidays(
        file.shownPath(), names, listedYears.isEmpty() ? endlessYears : listedYears);
  }

  private void add(VEvent event) {
    for (String property : DATED) {
      if (event.getExperimentalProperty(property) != null) {
        throw fault(event, "has a " + property + " that cannot be read");
      }
    }
    ICalDate written = ValuedProperty.getValue(event.getDateStart());
    if (written == null) {
      throw fault(event, "has no DTSTART");
    }
    LocalDateTime start = local(written, event);
    List<LocalDate> starts = new ArrayList<>(List.of(start.toLocalDate()));
    boolean endless = false;
    for (RecurrenceRule property : event.getProperties(RecurrenceRule.class)) {
      Recurrence rule = property.getValue();
      endless |= rule.getUntil() == null && rule.getCount() == null;
      repeat(event, rule, written, starts);
    }
    for (RecurrenceDates more : event.getRecurrenceDates()) {
      if (!more.getPeriods().isEmpty()) {
        throw fault(event, "has an RDATE of periods; give each period an event of its own");
      }
      more.getDates().forEach(date -> starts.add(local(date, event).toLocalDate()));
    }
    Set<LocalDate> excepted = new HashSet<>();
    for (ExceptionDates dates : event.getExceptionDates()) {
      dates.getValues().forEach(date -> excepted.add(local(date, event).toLocalDate()));
    }
    long length = length(event, start);
    for (LocalDate first : starts) {
      boolean isReplaced = event.getRecurrenceId() == null && replaced.contains(key(event, first));
      if (!excepted.contains(first) && !isReplaced) {
        (endless ? endlessYears : listedYears).set(first.getYear());
        for (long day = 0; day < length; day++) {
          count();
          names.putIfAbsent(first.plusDays(day), name(event));
        }
      }
    }
  }

  /** How many dates the event touches. Its end is not part of it. */
  private long length(VEvent event, LocalDateTime start) {
    ICalDate written = ValuedProperty.getValue(event.getDateEnd());
    biweekly.util.Duration duration = ValuedProperty.getValue(event.getDuration());
    LocalDateTime end =
        written != null
            ? local(written, event)
            : start.plus(duration == null ? 0 : duration.toMillis(), ChronoUnit.MILLIS);
    LocalDate last = end.minusSeconds(1).toLocalDate();
    return Math.max(0, ChronoUnit.DAYS.between(start.toLocalDate(), last)) + 1;
  }

  private void repeat(VEvent event, Recurrence rule, ICalDate written, List<LocalDate> starts) {
    if (rule.getFrequency() == null || rule.getFrequency().compareTo(Frequency.DAILY) < 0) {
      throw fault(event, "has an RRULE that is not daily, weekly, monthly or yearly");
    }
    if (rule.getXRules().containsKey("RSCALE")
        || rule.getByMonth().stream().anyMatch(month -> month < 1 || month > 12)) {
      throw fault(event, "has an RRULE that is not in the Gregorian calendar");
    }
    LocalDateTime start = digits(written, event);
    LocalDate until =
        rule.getUntil() == null ? HORIZON : local(rule.getUntil(), event).toLocalDate();
    try {
      RecurrenceIterator dates =
          RecurrenceIteratorFactory.createRecurrenceIterator(
              new Recurrence.Builder(rule).until((ICalDate) null).build(),
              new DateValueImpl(start.getYear(), start.getMonthValue(), start.getDayOfMonth()),
              TimeZone.getTimeZone(ZoneOffset.UTC));
      while (dates.hasNext()) {
        DateValue date = dates.next();
        LocalDateTime time = start.with(LocalDate.of(date.year(), date.month(), date.day()));
        LocalDate day = inZone(time, written).toLocalDate();
        if (day.isAfter(until) || day.isAfter(HORIZON)) {
          break;
        }
        count();
        starts.add(day);
      }
    } catch (IllegalArgumentException | DateTimeException | IndexOutOfBoundsException e) {
      throw fault(event, "has an RRULE that cannot be followed");
    }
  }

  private LocalDateTime local(ICalDate date, VEvent event) {
    return inZone(digits(date, event), date);
  }

  private LocalDateTime inZone(LocalDateTime time, ICalDate written) {
    return written.hasTime() && written.getRawComponents().isUtc()
        ? LocalDateTime.ofInstant(time.toInstant(ZoneOffset.UTC), zone)
        : time;
  }

  private LocalDateTime digits(ICalDate date, VEvent event) {
    DateTimeComponents raw = date.getRawComponents();
    if (raw == null) {
      throw fault(event, "has a date that is not written as 20270102 or 20270102T083000");
    }
    try {
      return LocalDateTime.of(
          raw.getYear(), raw.getMonth(), raw.getDate(), raw.getHour(), raw.getMinute());
    } catch (DateTimeException e) {
      throw fault(event, "has a date that does not exist, " + raw.toString(raw.hasTime(), false));
    }
  }

  private void count() {
    if (++days > MOST_DAYS) {
      throw fault("its events repeat or last for too many days; give them an end");
    }
  }

  private static String key(VEvent event, LocalDate day) {
    return day + " " + ValuedProperty.getValue(event.getUid());
  }

  private static String name(VEvent event) {
    String summary = ValuedProperty.getValue(event.getSummary());
    return requireNonNullElse(summary, "unnamed").strip();
  }

  private BadInput fault(VEvent event, String what) {
    return fault("the event `" + name(event) + "` " + what);
  }

  private BadInput fault(String why) {
    return new BadInput("cannot read holidays from " + file.shownPath() + ": " + why);
  }
}
