package dev.cronvet.timeline;

import dev.cronvet.schedule.Dialect;
import java.util.Optional;

/**
 * How a cron daemon takes a stepped clock. Each limit is on the minute that it wakes in, less the
 * last minute that it handled: normally 1.
 *
 * @param replaysAll up to this, it makes up for the missed runs of every job
 * @param replaysFixed up to this, it makes up for those of fixed-time jobs
 * @param holdsFixed down to this, fixed-time jobs wait until the clock has caught up
 * @param startsOnce whether one start stands for all the runs that it makes up for
 * @param runsOnLanding whether, making up for nothing, it still runs the minute that it wakes in
 */
record Daemon(
    int replaysAll, int replaysFixed, int holdsFixed, boolean startsOnce, boolean runsOnLanding) {

  static Optional<Daemon> of(Dialect dialect) {
    return Optional.ofNullable(
        switch (dialect.id()) {
          case "vixie" -> new Daemon(5, 180, -179, false, true);
          case "cronie" -> new Daemon(5, 180, -180, false, true);
          case "busybox" -> new Daemon(60, 60, 0, true, false);
          default -> null;
        });
  }
}
