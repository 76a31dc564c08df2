package dev.cronvet.facts;

import dev.cronvet.model.Fact;
import dev.cronvet.text.Literal;

/**
 * A crontab line was written with more or fewer than five time fields. Cron takes the first five
 * words whatever they are, so the schedule and the command run into each other.
 *
 * @param wholeExpression the fields that the author meant as the schedule
 */
public record SpilledField(Literal wholeExpression) implements Fact {}
