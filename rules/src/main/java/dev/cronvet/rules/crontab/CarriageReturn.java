package dev.cronvet.rules.crontab;

import dev.cronvet.facts.crontab.Flavour;
import dev.cronvet.facts.crontab.StrayReturn;
import dev.cronvet.facts.crontab.Table;
import dev.cronvet.model.Document;
import dev.cronvet.model.Finding;
import dev.cronvet.model.Fix;
import dev.cronvet.model.RuleInfo;
import dev.cronvet.model.Severity;
import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.List;

/** Flags a crontab that is saved with Windows line ends, once. */
public final class CarriageReturn implements TableRule {
  private static final RuleInfo INFO =
      new RuleInfo("carriage-return", Severity.ERROR, "A crontab has Windows line ends");

  @Override
  public RuleInfo info() {
    return INFO;
  }

  @Override
  public List<Finding> check(Table table, Document document) {
    List<StrayReturn> returns = document.facts(StrayReturn.class);
    if (returns.isEmpty() || table.rewritten()) {
      return List.of();
    }
    StrayReturn first = returns.get(0);
    return Flavours.judge(
        table.flavours(),
        flavour ->
            flavour.has(Flavour.Trait.KEEPS_CARRIAGE_RETURN)
                && (first.endsCommand() || flavour.has(Flavour.Trait.BAD_LINE_COSTS_FILE)),
        flavour -> Flavours.unlessSample(table, describe(first, flavour)));
  }

  private static Finding describe(StrayReturn first, Flavour flavour) {
    String message =
        first.endsCommand()
            ? "the line ends with CRLF, and the carriage return becomes part of the command's last"
                + " word"
            : "a blank line ends with CRLF, so " + flavour.onBadLine();
    return Finding.of(INFO, first.place(), message)
        .withHelp("save the file with LF line ends, and pin them with `eol=lf` in `.gitattributes`")
        .withFix(withLineFeeds(first.place().source()));
  }

  private static Fix withLineFeeds(Source source) {
    String text = source.text();
    List<Fix.Edit> edits = new ArrayList<>();
    for (int number = 1; number <= source.lineCount(); number++) {
      int end = source.line(number).span().end();
      if (text.startsWith("\r", end)) {
        edits.add(new Fix.Edit(source.place(end, end + 1), ""));
      }
    }
    return new Fix("Use LF line ends", true, edits);
  }
}
