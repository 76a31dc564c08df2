package dev.cronvet.facts.crontab;

import dev.cronvet.model.Fact;
import java.util.List;

/**
 * Of a document: it is a crontab.
 *
 * @param flavours the crons that may read it, the likeliest first
 * @param sample whether it looks like text to copy from, rather than a file to install
 * @param rewritten whether something edits it on its way to cron, so that its bytes prove nothing
 */
public record Table(List<Flavour> flavours, Kind kind, boolean sample, boolean rewritten)
    implements Fact {
  /** Whether a user stands between the schedule and the command. */
  public enum Kind {
    SYSTEM,
    PERSONAL,
    UNKNOWN
  }

  /** The cron whose reading gives the run times. */
  public Flavour flavour() {
    return flavours.get(0);
  }
}
