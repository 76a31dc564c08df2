package dev.cronvet.rules.comment;

import dev.cronvet.model.Job;
import dev.cronvet.schedule.Field;
import dev.cronvet.schedule.Values;
import java.time.ZoneId;
import java.util.List;

/** The weekdays and zones that a comment names, whether or not it claims them for its job. */
public record NamedInComment(Values weekdays, List<ZoneId> zones) {
  public static NamedInComment of(Job job) {
    Statement statement = CommentReader.read(Prose.beside(job));
    Values weekdays = Values.of(Field.WEEKDAY);
    for (Mention<Claim.Days> mention : statement.of(Claim.Days.class)) {
      Values days = mention.claim().values(0);
      for (int day : days.field() == Field.WEEKDAY ? days.list() : List.<Integer>of()) {
        weekdays = weekdays.with(day);
      }
    }
    return new NamedInComment(weekdays, statement.zones());
  }
}
