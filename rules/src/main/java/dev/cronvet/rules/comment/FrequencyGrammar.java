package dev.cronvet.rules.comment;

import static dev.cronvet.rules.comment.Kind.ADVERB;
import static dev.cronvet.rules.comment.Kind.AFTERNOON;
import static dev.cronvet.rules.comment.Kind.EACH;
import static dev.cronvet.rules.comment.Kind.EVERY;
import static dev.cronvet.rules.comment.Kind.GLUE;
import static dev.cronvet.rules.comment.Kind.HALF;
import static dev.cronvet.rules.comment.Kind.MIDNIGHT;
import static dev.cronvet.rules.comment.Kind.MORNING;
import static dev.cronvet.rules.comment.Kind.NIGHT;
import static dev.cronvet.rules.comment.Kind.NUMBER;
import static dev.cronvet.rules.comment.Kind.OR;
import static dev.cronvet.rules.comment.Kind.ORDINAL;
import static dev.cronvet.rules.comment.Kind.PER;
import static dev.cronvet.rules.comment.Kind.RUN;
import static dev.cronvet.rules.comment.Kind.TIMES;
import static dev.cronvet.rules.comment.Kind.UNIT;

import dev.cronvet.rules.comment.Claim.Frequency;
import org.jspecify.annotations.Nullable;

/** Reads a frequency: "every 5 minutes", "twice a day", "hourly", "10分ごと", "一天两次". */
final class FrequencyGrammar {
  private FrequencyGrammar() {}

  static @Nullable Claim read(Cursor words) {
    if (words.sees(ADVERB)) {
      int seconds = words.take().number();
      boolean nightly =
          words.sees(NIGHT)
              && words.peek(0).start() == words.peek(-1).start()
              && words.accept(NIGHT);
      return new Frequency(1, seconds, seconds == Claim.DAY && !nightly);
    }
    if (words.sees(NUMBER, TIMES)) {
      return countThenPeriod(words);
    }
    boolean every = words.accept(EVERY);
    if (every
        && (words.sees(MORNING)
            || words.sees(AFTERNOON)
            || words.sees(NIGHT)
            || words.sees(MIDNIGHT))) {
      // The part of the day stays, for the time that may follow.
      return new Frequency(1, Claim.DAY, false);
    }
    boolean counted = words.sees(NUMBER);
    long seconds = period(words);
    if (seconds == 0) {
      return null;
    }
    every |= words.accept(EACH) || (counted && words.textOf(0).equals("毎") && words.accept(EVERY));
    if (every
        && !counted
        && seconds == Claim.HOUR
        && words.sees(NUMBER)
        && words.isUnit(1, Claim.MINUTE)) {
      // The 30分 of 毎時30分 is a place in the hour.
      words.moveTo(words.position() + 2);
    }
    int times = countAfterPeriod(words);
    if (times > 0) {
      return new Frequency(times, seconds, every && !counted && seconds == Claim.DAY);
    }
    return every ? new Frequency(1, seconds, !counted && seconds == Claim.DAY) : null;
  }

  private static @Nullable Claim countThenPeriod(Cursor words) {
    int times = words.take().number();
    words.take();
    long seconds = 0;
    if (words.sees(ADVERB)) {
      seconds = words.take().number();
    } else if (words.accept(PER) || words.accept(EVERY) || words.accept(OR)) {
      seconds = words.accept(NIGHT) ? Claim.DAY : period(words);
    }
    return seconds == 0 || times == 0 ? null : new Frequency(times, seconds, false);
  }

  /** The seconds in "hour", "5 minutes", "3rd day" or "1時間30分", or 0. */
  private static long period(Cursor words) {
    long count = 1;
    boolean counted = words.sees(NUMBER);
    if (counted) {
      count = words.take().number();
      words.accept(ORDINAL);
    } else if (words.isUnit(0, 1) && words.peek(1).is(UNIT)) {
      // "Every second day"
      words.take();
      count = 2;
    }
    if (!words.sees(UNIT)) {
      return 0;
    }
    int unit = words.take().number();
    long seconds = count * unit;
    if (counted && words.accept(HALF)) {
      return seconds + unit / 2;
    }
    if (counted && unit <= Claim.HOUR && words.sees(NUMBER) && words.isUnit(1, unit / 60)) {
      return seconds + (long) words.take().number() * words.take().number();
    }
    return seconds;
  }

  /** The count in "1日に2回" or "每天执行两次", or 0. */
  private static int countAfterPeriod(Cursor words) {
    int start = words.position();
    words.accept(PER);
    words.accept(GLUE);
    words.accept(RUN);
    if (words.sees(NUMBER, TIMES) && Characters.isUnspaced(words.textOf(1).charAt(0))) {
      int times = words.take().number();
      words.take();
      return times;
    }
    words.moveTo(start);
    return 0;
  }
}
