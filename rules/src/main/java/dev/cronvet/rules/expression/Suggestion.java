package dev.cronvet.rules.expression;

import dev.cronvet.convert.ExpressionWriter;
import dev.cronvet.model.Finding;
import dev.cronvet.model.Fix;
import dev.cronvet.model.Job;
import dev.cronvet.schedule.Dialect;
import dev.cronvet.schedule.Reading;
import dev.cronvet.schedule.Timetable;
import dev.cronvet.text.Literal;
import dev.cronvet.text.Place;
import dev.cronvet.text.Source;
import dev.cronvet.text.Span;
import dev.cronvet.words.Language;
import dev.cronvet.words.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Another expression for a job, which its own dialect is known to read as intended. */
public record Suggestion(Job job, Literal written, Reading reading) {
  /** Empty if the job's dialect cannot say it. */
  static Optional<Suggestion> of(Job job, Timetable meant) {
    return of(job, job.cron().orElseThrow().expression(), meant);
  }

  static Optional<Suggestion> of(Job job, Literal written, Timetable meant) {
    Dialect dialect = Parts.readingOf(job).dialect();
    return ExpressionWriter.write(meant, dialect, written.value())
        .map(text -> new Suggestion(job, written, dialect.read(text)));
  }

  /** Adds this as help, without a fix. */
  Finding advise(Finding finding) {
    return finding.withHelp(sentence());
  }

  /** Adds this as help and, where the file can be edited, as a fix that changes the run times. */
  Finding offer(Finding finding) {
    return advise(finding).withFix(fix(false));
  }

  /** An expression that was assembled from separate keys cannot be written down, only described. */
  String sentence() {
    String when = Words.describe(reading, Language.EN);
    return isAssembled()
        ? "change the schedule to run " + when
        : "to run " + when + ", write `" + reading.text().strip() + "`";
  }

  private boolean isAssembled() {
    String text = written.value();
    int gap = text.indexOf(' ');
    // Cron has a blank in every expression, and no file holds one that a scanner put between keys.
    return gap >= 0 && written.editablePlaceOf(new Span(gap, gap + 1)).isEmpty();
  }

  @Nullable Fix fix(boolean safe) {
    String title = "Write `" + reading.text().strip() + "`";
    return edit().map(edit -> new Fix(title, safe, List.of(edit))).orElse(null);
  }

  /** Replaces only the words that differ, so that the rest may be written elsewhere. */
  public Optional<Fix.Edit> edit() {
    String old = written.value();
    String text = reading.text();
    int shorter = Math.min(old.length(), text.length());
    int head = 0;
    while (head < shorter && old.charAt(head) == text.charAt(head)) {
      head++;
    }
    int tail = 0;
    while (head + tail < shorter
        && old.charAt(old.length() - 1 - tail) == text.charAt(text.length() - 1 - tail)) {
      tail++;
    }
    String replacement = text.substring(head, text.length() - tail);
    return written
        .editablePlaceOf(new Span(head, old.length() - tail))
        .filter(place -> !isAssembled() && staysYaml(place, replacement))
        .map(place -> new Fix.Edit(place, replacement));
  }

  private boolean staysYaml(Place edited, String replacement) {
    String path = edited.path().toLowerCase(Locale.ROOT);
    if (!path.endsWith(".yaml") && !path.endsWith(".yml")) {
      return true;
    }
    Source source = edited.source();
    int lineStart = source.line(edited.line()).span().start();
    int start =
        Math.max(lineStart, Math.min(edited.span().start(), written.place().span().start()));
    String before = source.text().substring(lineStart, Math.min(start, edited.span().start()));
    boolean quoted = before.endsWith("\"") || before.endsWith("'");
    if (opensWithIndicator(reading.text()) && !opensWithIndicator(written.value())) {
      // A template in another file may print even a quoted value bare.
      return quoted && job.declaredAt().source().equals(source);
    }
    boolean inFlow = before.contains("[") || before.replace("${", "").contains("{");
    return quoted || !inFlow || !replacement.contains(",");
  }

  private static boolean opensWithIndicator(String text) {
    return text.startsWith("*") || text.startsWith("@") || text.startsWith("? ");
  }
}
