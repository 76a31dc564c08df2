package dev.cronvet.timeline;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.cronvet.model.NextRuns;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.zone.ZoneOffsetTransition;

/** Writes ascending times in one zone quickly: within a day only six digits change. */
public final class Stamps {
  private static final int DAY = 86_400;

  private final ZoneId zone;
  private final boolean iso;
  private byte[] stamp = {};
  private int hourAt;
  private long midnight;
  private long validFrom;
  private long validTo;

  private Stamps(ZoneId zone, boolean iso) {
    this.zone = zone;
    this.iso = iso;
  }

  /** Such as "2027-01-02T09:00:00+09:00". */
  public static Stamps iso(ZoneId zone) {
    return new Stamps(zone, true);
  }

  /** Such as "Sat 2027-01-02 09:00:00 +09:00". */
  public static Stamps readable(ZoneId zone) {
    return new Stamps(zone, false);
  }

  /** The zone's name, which for a zero offset is not Java's "Z". */
  public static String name(ZoneId zone) {
    return zone.equals(ZoneOffset.UTC) ? "UTC" : zone.getId();
  }

  public String text(long epochSecond) {
    return new String(bytes(epochSecond), ISO_8859_1);
  }

  /** The array is overwritten by the next call. */
  byte[] bytes(long epochSecond) {
    if (epochSecond < validFrom || epochSecond >= validTo) {
      startDay(epochSecond);
    }
    int second = (int) (epochSecond - midnight);
    int minute = second / 60;
    int hour = minute / 60;
    twoDigits(hourAt, hour);
    twoDigits(hourAt + 3, minute - hour * 60);
    twoDigits(hourAt + 6, second - minute * 60);
    return stamp;
  }

  private void twoDigits(int at, int value) {
    int tens = value / 10;
    stamp[at] = (byte) ('0' + tens);
    stamp[at + 1] = (byte) ('0' + value - tens * 10);
  }

  private void startDay(long epochSecond) {
    Instant instant = Instant.ofEpochSecond(epochSecond);
    ZonedDateTime time = instant.atZone(zone);
    String date = iso ? time.toLocalDate() + "T" : NextRuns.day(time.toLocalDate()) + " ";
    String offset = time.getOffset().getId();
    String tail = iso ? offset : " " + offset.replace("Z", "+00:00");
    stamp = (date + "00:00:00" + tail).getBytes(ISO_8859_1);
    hourAt = date.length();
    midnight = epochSecond - time.toLocalTime().toSecondOfDay();
    ZoneOffsetTransition change = zone.getRules().nextTransition(instant);
    validFrom = epochSecond;
    validTo = Math.min(midnight + DAY, change == null ? Long.MAX_VALUE : change.toEpochSecond());
  }
}
