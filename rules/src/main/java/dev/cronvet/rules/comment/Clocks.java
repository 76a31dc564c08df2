package dev.cronvet.rules.comment;

import static java.util.Objects.requireNonNullElse;

import dev.cronvet.rules.comment.Statement.Caveat;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The clocks that a comment can fairly be read on. Each is a shift: the minutes by which it is
 * ahead of the job's own.
 *
 * @param zone the job's, or null if it is not known
 */
record Clocks(@Nullable ZoneId zone, int year) {
  /** Where most people who write their local time beside a UTC schedule live, in minutes. */
  private static final int[] LIKELY_HOMES = {
    -480, -420, -360, -300, -240, -180, 60, 120, 180, 330, 480, 540, 600
  };

  Set<Integer> forTime(Claim.Time time, Statement statement) {
    List<ZoneId> named = time.zones();
    if (named != null) {
      return in(named);
    }
    Set<Integer> shifts = forUntimed(statement);
    boolean namesItsHome = statement.zones().stream().anyMatch(other -> !isUtc(other));
    if (zone != null
        && isUtc(zone)
        && statement.language() == CommentLanguage.ENGLISH
        && !namesItsHome) {
      for (int home : LIKELY_HOMES) {
        shifts.add(home);
      }
    }
    return shifts;
  }

  /** The job's own clock first, then those of the zones that the comment names or implies. */
  Set<Integer> forUntimed(Statement statement) {
    Set<Integer> shifts = new LinkedHashSet<>(List.of(0));
    if (statement.has(Caveat.UNNAMED_ZONE)) {
      shifts.addAll(in(List.of()));
    }
    if (!statement.zones().isEmpty()) {
      shifts.addAll(in(statement.zones()));
    }
    // A host of unknown zone is set to its owner's, or to UTC.
    statement
        .language()
        .homeZone()
        .ifPresent(home -> shifts.addAll(between(requireNonNullElse(zone, ZoneOffset.UTC), home)));
    return shifts;
  }

  /**
   * The clocks of {@code named} in both halves of the year; any clock, if either zone is unknown.
   */
  Set<Integer> in(List<ZoneId> named) {
    Set<Integer> shifts = new LinkedHashSet<>();
    if (zone == null || named.isEmpty()) {
      for (int shift = 0; shift <= 18 * 60; shift += 30) {
        shifts.add(shift);
        shifts.add(-shift);
      }
      return shifts;
    }
    for (ZoneId other : named) {
      shifts.addAll(between(zone, other));
    }
    return shifts;
  }

  /** How far {@code to} is ahead of {@code from}, in January and in July. */
  Set<Integer> between(ZoneId from, ZoneId to) {
    Set<Integer> shifts = new LinkedHashSet<>();
    for (int month = 1; month <= 7; month += 6) {
      Instant then = LocalDate.of(year, month, 15).atStartOfDay().toInstant(ZoneOffset.UTC);
      shifts.add(
          (to.getRules().getOffset(then).getTotalSeconds()
                  - from.getRules().getOffset(then).getTotalSeconds())
              / 60);
    }
    return shifts;
  }

  /**
   * Whether {@code time} is in a known zone that is surely not the job's, so had to be converted.
   */
  boolean isForeign(Claim.Time time) {
    return zone != null && time.hasKnownZone() && !in(time.knownZones()).contains(0);
  }

  private static boolean isUtc(ZoneId zone) {
    return zone.normalized().equals(ZoneOffset.UTC);
  }
}
