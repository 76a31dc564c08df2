package dev.cronvet.scanners;

import dev.cronvet.facts.ParseFailure;
import dev.cronvet.model.Document;
import dev.cronvet.model.Job;
import dev.cronvet.model.Platform;
import dev.cronvet.model.Trigger;
import dev.cronvet.model.Zone;
import dev.cronvet.scanners.files.FilePath;
import dev.cronvet.schedule.Dialect;
import dev.cronvet.text.Literal;
import dev.cronvet.text.Place;
import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Tells the data files and values that are filled in before use from those that are broken. */
public final class Unrendered {
  private static final List<String> TAGS = List.of("{{", "{%", "<%", "${");
  private static final List<String> SUFFIXES =
      List.of(".example", ".sample", ".template", ".tpl", ".tmpl", ".dist");
  private static final Pattern PLACEHOLDER =
      Pattern.compile("\\$[A-Za-z_(]|<[A-Za-z_]|__[A-Z]|%[A-Z_]|@[A-Z_]{1,60}@");

  private Unrendered() {}

  /** The file's name without a suffix such as {@code .example}. */
  public static FilePath intendedName(FilePath path) {
    for (String suffix : SUFFIXES) {
      if (path.name().endsWith(suffix)) {
        return new FilePath(path.name().substring(0, path.name().length() - suffix.length()));
      }
    }
    return path;
  }

  public static boolean isPlaceholder(String value) {
    return hasTag(value) || PLACEHOLDER.matcher(value).find();
  }

  /** The value in that dialect, or unresolved if it is a placeholder. */
  public static Trigger trigger(Literal value, Dialect dialect) {
    return isPlaceholder(value.value())
        ? new Trigger.Unresolved(value.place(), "it is filled in before the file is used")
        : Trigger.cron(value, dialect);
  }

  /**
   * What can be said of a file that did not parse: nothing if no line outside a comment matches
   * {@code scheduleKey}, an unresolved job for each such line of a template, else the failure.
   */
  public static Document unparsed(ParseFailure failure, Platform platform, Pattern scheduleKey) {
    Source source = failure.place().source();
    FilePath path = new FilePath(source.path());
    boolean template =
        hasTag(source.path())
            || (!path.isYaml() && isSample(path, failure.place()))
            || (failure.fix() == null && isTemplated(failure.place()));
    List<Job> jobs = new ArrayList<>();
    for (int number = 1; number <= source.lineCount(); number++) {
      Place line = source.line(number);
      String code = line.text().strip();
      template |= code.startsWith("{%") || code.startsWith("<%") || code.startsWith("{{");
      if (!code.startsWith("#") && !code.startsWith("//") && scheduleKey.matcher(code).find()) {
        Trigger trigger = new Trigger.Unresolved(line, "the file is a template");
        jobs.add(Job.of(platform, path.name(), trigger, Zone.UNRESOLVED));
      }
    }
    return template || jobs.isEmpty()
        ? new Document(source, jobs, List.of())
        : new Document(source, List.of(), List.of(failure));
  }

  /** Whether it is meant to be copied and filled in. A workflow runs whatever its name. */
  private static boolean isSample(FilePath path, Place failure) {
    return SUFFIXES.stream().anyMatch(suffix -> path.name().contains(suffix.substring(1)))
        || isPlaceholder(failure.source().line(failure.line()).text());
  }

  /** GitHub's own {@code ${{ }}} is no template's tag. */
  private static boolean isTemplated(Place failure) {
    return hasTag(failure.source().line(failure.line()).text().replace("${{", ""));
  }

  private static boolean hasTag(String text) {
    for (String tag : TAGS) {
      if (text.contains(tag)) {
        return true;
      }
    }
    return false;
  }
}
