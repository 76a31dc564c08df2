package dev.cronvet.cli;

import dev.cronvet.engine.Check;
import dev.cronvet.engine.Gaps;
import dev.cronvet.engine.Inventory;
import dev.cronvet.engine.LoneExpression;
import dev.cronvet.engine.RuleChoice;
import dev.cronvet.model.Finding;
import dev.cronvet.model.Job;
import dev.cronvet.schedule.Dialect;
import dev.cronvet.schedule.Dialects;
import dev.cronvet.schedule.Problem;
import dev.cronvet.text.BadInput;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The arguments that say which jobs a question about time concerns, and in which zone. */
final class JobOptions {
  @Option(names = "--expr", paramLabel = "EXPR", description = "One expression, in place of paths.")
  @Nullable String expression;

  @Option(names = "--dialect", paramLabel = "DIALECT", description = "Of --expr. Default: vixie.")
  @Nullable String dialect;

  @Option(
      names = "--zone",
      paramLabel = "ZONE",
      description = "Of the times that you give, and of jobs that declare none. Default: UTC.")
  @Nullable String zone;

  @Option(
      names = "--show-zone",
      paramLabel = "ZONE",
      description = "Show times in this zone. Default: --zone.")
  @Nullable String showZone;

  @Mixin ScanOptions scan = new ScanOptions();

  ZoneId zone() {
    return zone == null ? ZoneOffset.UTC : Flags.zone(zone);
  }

  ZoneId shownZone() {
    return showZone == null ? zone() : Flags.zone(showZone);
  }

  Inventory inventory(Console console) {
    if (expression != null) {
      return new Inventory(List.of(lone(expression)), Gaps.NONE);
    }
    if (dialect != null) {
      throw new BadInput("--dialect needs --expr; a file's own platform decides its dialect");
    }
    return Inventory.of(scan.request(console, zone()));
  }

  List<Finding> findings(Console console) {
    return expression != null
        ? LoneExpression.findings(lone(expression), scan.now(console, zone()))
        : new Check(scan.request(console, zone()), RuleChoice.DEFAULT).run(null).findings();
  }

  private Job lone(String text) {
    if (!scan.paths.isEmpty()) {
      throw new BadInput("--expr cannot be combined with paths; put the expression in quotes");
    }
    Dialect reader = dialect == null ? Dialects.vixie() : Flags.dialect(dialect);
    Optional<Problem> refusal = reader.read(text).refusal();
    if (refusal.isPresent()) {
      throw new BadInput(reader.title() + " refuses --expr: " + refusal.get().message());
    }
    return LoneExpression.job(text, reader, zone == null ? null : zone());
  }
}
