package dev.cronvet.rules;

import dev.cronvet.rules.expression.DayOrWeekday;
import dev.cronvet.rules.expression.InvalidExpression;
import dev.cronvet.rules.expression.NeverFires;
import dev.cronvet.rules.expression.OversizedStep;
import dev.cronvet.rules.expression.ReversedRangeRule;
import dev.cronvet.rules.expression.SkipsMonths;
import dev.cronvet.rules.expression.TooFrequent;
import dev.cronvet.rules.expression.TopOfHour;
import dev.cronvet.rules.expression.UnevenStep;
import dev.cronvet.rules.expression.UnportableSyntax;
import dev.cronvet.rules.expression.WeekdayNumberingRule;
import dev.cronvet.rules.expression.WildcardBurst;
import dev.cronvet.rules.expression.WrongDialect;
import dev.cronvet.rules.overlap.DuplicateSchedule;
import dev.cronvet.rules.overlap.UnguardedOverlap;
import dev.cronvet.rules.zone.DaylightSaving;
import dev.cronvet.rules.zone.IgnoredTimezone;
import dev.cronvet.rules.zone.ImplicitTimezone;
import dev.cronvet.rules.zone.InvalidTimezone;
import java.util.List;

final class ExpressionRules {
  static final List<Rule> ALL =
      List.of(
          new InvalidExpression(),
          new WrongDialect(),
          new UnportableSyntax(),
          new NeverFires(),
          new ReversedRangeRule(),
          new DayOrWeekday(),
          new WildcardBurst(),
          new OversizedStep(),
          new UnevenStep(),
          new WeekdayNumberingRule(),
          new SkipsMonths(),
          new TooFrequent(),
          new TopOfHour(),
          new InvalidTimezone(),
          new IgnoredTimezone(),
          new ImplicitTimezone(),
          DaylightSaving.skipped(),
          DaylightSaving.repeated(),
          new DuplicateSchedule(),
          new UnguardedOverlap());

  private ExpressionRules() {}
}
