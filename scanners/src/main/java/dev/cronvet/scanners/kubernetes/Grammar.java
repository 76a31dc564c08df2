package dev.cronvet.scanners.kubernetes;

import dev.cronvet.model.Trigger;
import dev.cronvet.schedule.Dialect;
import dev.cronvet.schedule.Dialects;
import dev.cronvet.schedule.Layout;
import dev.cronvet.schedule.Macro;
import dev.cronvet.schedule.Syntax;
import dev.cronvet.text.Literal;

/** The dialects of a cluster. Nearly all are robfig/cron, set up in one way or another. */
enum Grammar {
  CRON_JOB(Dialects.kubernetes()),
  CLOUDNATIVE_PG(Dialects.cloudNativePg()),
  STANDARD(operator("the operator").build()),
  FIELDS_ONLY(operator("the operator").noMacros().build()),
  KNATIVE(
      operator("Knative").layouts(Layout.FIVE, Layout.SECONDS_FIRST).refuse(Syntax.EVERY).build()),
  K8UP(operator("K8up").macros(Macro.RANDOM).build());

  private final Dialect dialect;

  Grammar(Dialect dialect) {
    this.dialect = dialect;
  }

  /** The id stays the library's, so that it names a dialect that users can ask about. */
  private static Dialect.Builder operator(String title) {
    return Dialects.kubernetes().toBuilder("robfig", title)
        .allow(Syntax.ZONE_PREFIX)
        .refusalCost("nothing is scheduled")
        .evidence("source of the operator and of robfig/cron 3.0.1");
  }

  Trigger read(Literal expression) {
    return Trigger.cron(expression, dialect);
  }
}
