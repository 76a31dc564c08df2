package dev.cronvet.rules;

import dev.cronvet.rules.crontab.Bashism;
import dev.cronvet.rules.crontab.ByteOrderMark;
import dev.cronvet.rules.crontab.CarriageReturn;
import dev.cronvet.rules.crontab.IgnoredFilename;
import dev.cronvet.rules.crontab.LineContinuation;
import dev.cronvet.rules.crontab.MissingNewline;
import dev.cronvet.rules.crontab.MissingUser;
import dev.cronvet.rules.crontab.UnescapedPercent;
import dev.cronvet.rules.crontab.UnexpandedVariable;
import dev.cronvet.rules.crontab.UnexpectedUser;
import java.util.List;

final class HostRules {
  static final List<Rule> ALL =
      List.of(
          new UnescapedPercent(),
          new MissingUser(),
          new UnexpectedUser(),
          new MissingNewline(),
          new CarriageReturn(),
          new ByteOrderMark(),
          new LineContinuation(),
          new IgnoredFilename(),
          new UnexpandedVariable(),
          new Bashism());

  private HostRules() {}
}
