package dev.cronvet.rules;

import dev.cronvet.model.RuleInfo;
import dev.cronvet.rules.base.Rule;
import dev.cronvet.rules.comment.CommentMismatch;
import dev.cronvet.rules.crontab.Bashism;
import dev.cronvet.rules.crontab.ByteOrderMark;
import dev.cronvet.rules.crontab.CarriageReturn;
import dev.cronvet.rules.crontab.CommandNotOnPath;
import dev.cronvet.rules.crontab.IgnoredFilename;
import dev.cronvet.rules.crontab.LineContinuation;
import dev.cronvet.rules.crontab.MissingNewline;
import dev.cronvet.rules.crontab.MissingUser;
import dev.cronvet.rules.crontab.NeedsTerminal;
import dev.cronvet.rules.crontab.UnescapedPercent;
import dev.cronvet.rules.crontab.UnexpandedVariable;
import dev.cronvet.rules.crontab.UnexpectedUser;
import dev.cronvet.rules.expression.DayOrWeekday;
import dev.cronvet.rules.expression.FiresOnce;
import dev.cronvet.rules.expression.InvalidExpression;
import dev.cronvet.rules.expression.MidnightOnly;
import dev.cronvet.rules.expression.NeverFires;
import dev.cronvet.rules.expression.OverriddenField;
import dev.cronvet.rules.expression.OversizedStep;
import dev.cronvet.rules.expression.ReversedRange;
import dev.cronvet.rules.expression.SkipsMonths;
import dev.cronvet.rules.expression.TooFrequent;
import dev.cronvet.rules.expression.TopOfHour;
import dev.cronvet.rules.expression.UnevenStep;
import dev.cronvet.rules.expression.UnportableSyntax;
import dev.cronvet.rules.expression.WeekdayNumbering;
import dev.cronvet.rules.expression.WildcardBurst;
import dev.cronvet.rules.expression.WrongDialect;
import dev.cronvet.rules.file.MisplacedKey;
import dev.cronvet.rules.file.UnknownKey;
import dev.cronvet.rules.file.UnreadableFile;
import dev.cronvet.rules.file.UnresolvedSchedule;
import dev.cronvet.rules.handler.EmptyScheduledInput;
import dev.cronvet.rules.handler.MissingHandler;
import dev.cronvet.rules.handler.MissingPermission;
import dev.cronvet.rules.handler.RedirectedPath;
import dev.cronvet.rules.handler.ScheduleFilteredOut;
import dev.cronvet.rules.handler.UnmatchedDispatch;
import dev.cronvet.rules.kubernetes.InvalidJobTemplate;
import dev.cronvet.rules.kubernetes.NameTooLong;
import dev.cronvet.rules.kubernetes.RemovedApi;
import dev.cronvet.rules.kubernetes.ShortStartingDeadline;
import dev.cronvet.rules.kubernetes.UnquotedTemplateSchedule;
import dev.cronvet.rules.overlap.DuplicateSchedule;
import dev.cronvet.rules.overlap.RunsAtStartup;
import dev.cronvet.rules.overlap.UnguardedOverlap;
import dev.cronvet.rules.quota.PlanLimit;
import dev.cronvet.rules.spring.InvalidScheduledMethod;
import dev.cronvet.rules.spring.OverflowedInterval;
import dev.cronvet.rules.spring.SchedulingNotEnabled;
import dev.cronvet.rules.spring.UnresolvedPlaceholder;
import dev.cronvet.rules.zone.DaylightSaving;
import dev.cronvet.rules.zone.IgnoredTimezone;
import dev.cronvet.rules.zone.ImplicitTimezone;
import dev.cronvet.rules.zone.InvalidTimezone;
import dev.cronvet.text.BadInput;
import dev.cronvet.text.Resources;
import dev.cronvet.text.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Every rule, and its page. */
public final class Catalogue {
  private static final List<Rule> RULES =
      List.of(
          new InvalidExpression(),
          new WrongDialect(),
          new UnportableSyntax(),
          new NeverFires(),
          new FiresOnce(),
          new ReversedRange(),
          new DayOrWeekday(),
          new MidnightOnly(),
          new OverriddenField(),
          new WildcardBurst(),
          new OversizedStep(),
          new UnevenStep(),
          new WeekdayNumbering(),
          new SkipsMonths(),
          new TooFrequent(),
          new TopOfHour(),
          new InvalidTimezone(),
          new IgnoredTimezone(),
          new ImplicitTimezone(),
          DaylightSaving.skipped(),
          DaylightSaving.repeated(),
          new DuplicateSchedule(),
          new UnguardedOverlap(),
          new RunsAtStartup(),
          new CommentMismatch(),
          new UnreadableFile(),
          new UnresolvedSchedule(),
          new MisplacedKey(),
          new UnknownKey(),
          new UnmatchedDispatch(),
          new ScheduleFilteredOut(),
          new EmptyScheduledInput(),
          new MissingHandler(),
          new MissingPermission(),
          new RedirectedPath(),
          new PlanLimit(),
          new ShortStartingDeadline(),
          new RemovedApi(),
          new NameTooLong(),
          new InvalidJobTemplate(),
          new UnquotedTemplateSchedule(),
          new SchedulingNotEnabled(),
          new InvalidScheduledMethod(),
          new OverflowedInterval(),
          new UnresolvedPlaceholder(),
          new UnescapedPercent(),
          new MissingUser(),
          new UnexpectedUser(),
          new MissingNewline(),
          new CarriageReturn(),
          new ByteOrderMark(),
          new LineContinuation(),
          new IgnoredFilename(),
          new UnexpandedVariable(),
          new Bashism(),
          new NeedsTerminal(),
          new CommandNotOnPath(),
          new UnusedSuppression());

  private Catalogue() {}

  static List<Rule> rules() {
    return RULES;
  }

  /** Every rule by id, in the manual's order. */
  public static Map<String, RuleInfo> entries() {
    Map<String, RuleInfo> entries = new LinkedHashMap<>();
    for (Rule rule : RULES) {
      entries.put(rule.info().id(), rule.info());
    }
    return entries;
  }

  /** The rule that a user named. An unknown id is bad input. */
  public static RuleInfo require(String id) {
    RuleInfo rule = entries().get(id);
    if (rule == null) {
      throw new BadInput(Spelling.unknown("rule", id, entries().keySet()));
    }
    return rule;
  }

  /** The rule's page of the manual, in Markdown. */
  public static String page(RuleInfo rule) {
    return Resources.text(Catalogue.class, "pages/" + rule.id() + ".md");
  }
}
