package dev.cronvet.rules.comment;

import dev.cronvet.model.Job;
import dev.cronvet.model.Trigger;
import dev.cronvet.rules.comment.Claim.Frequency;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Tests a comment's frequency against a job that repeats by a period, with no calendar. */
final class IntervalCheck {
  private IntervalCheck() {}

  static Optional<Duration> periodOf(Job job) {
    Optional<Duration> written =
        job.trigger() instanceof Trigger.NoCalendar other
            ? other.period()
            : job.cron().flatMap(cron -> cron.reading().interval());
    return written.filter(period -> period.toMillis() > 0);
  }

  static Optional<Mismatch> run(Statement statement, Duration period) {
    List<Mention<Frequency>> mentions = statement.of(Frequency.class);
    for (Mention<Frequency> mention : mentions) {
      double ratio = mention.claim().gap() / (period.toMillis() / 1000.0);
      if (ratio >= 1 / FrequencyCheck.slack(mention) && ratio <= FrequencyCheck.slack(mention)) {
        return Optional.empty();
      }
    }
    // Such a job cannot keep to days or times, so where they are named it must watch the clock
    // itself.
    if (statement.mentions().size() != 1) {
      return Optional.empty();
    }
    return Mention.firstAsserted(mentions)
        .map(
            mention ->
                FrequencyCheck.contradiction(
                    statement,
                    mention,
                    Wording.every(period),
                    mention.claim().gap() / (period.toMillis() / 1000.0)));
  }
}
