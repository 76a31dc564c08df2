package dev.cronvet.rules.crontab;

import dev.cronvet.facts.crontab.Flavour;
import dev.cronvet.facts.crontab.Table;
import dev.cronvet.model.Document;
import dev.cronvet.model.Finding;
import dev.cronvet.model.Fix;
import dev.cronvet.model.RuleInfo;
import dev.cronvet.model.Severity;
import dev.cronvet.text.Source;
import java.util.List;

/** Flags a byte-order mark, which cron reads as the start of the first line. */
public final class ByteOrderMark implements TableRule {
  private static final RuleInfo INFO =
      new RuleInfo("byte-order-mark", Severity.ERROR, "A crontab starts with a byte-order mark");

  @Override
  public RuleInfo info() {
    return INFO;
  }

  @Override
  public List<Finding> check(Table table, Document document) {
    Source source = document.source();
    if (!source.hasByteOrderMark() || table.rewritten()) {
      return List.of();
    }
    String first = source.line(1).text().strip();
    boolean dispensable = first.isEmpty() || first.startsWith("#");
    return Flavours.judge(
        table.flavours(),
        flavour -> !dispensable || flavour.has(Flavour.Trait.BAD_LINE_COSTS_FILE),
        flavour -> Flavours.unlessSample(table, describe(source, flavour)));
  }

  private static Finding describe(Source source, Flavour flavour) {
    return Finding.of(
            INFO,
            source.place(0, 0),
            "a byte-order mark spoils the first line, so " + flavour.onBadLine())
        .withHelp("save the file as UTF-8 without the mark")
        .withFix(Fix.withoutByteOrderMark("Remove the byte-order mark", source));
  }
}
