package dev.cronvet.scanners.kubernetes;

import dev.cronvet.files.WordSearch;
import dev.cronvet.syntax.data.DataFile;
import dev.cronvet.text.Source;
import dev.cronvet.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a file's text tells before it is parsed, so that most files never are. */
final class ManifestText {
  private static final String KEY = "(?:" + String.join("|", Kinds.KEYS) + ")";

  /** Finds a line that was meant to give a schedule, in a file that does not parse. */
  static final Pattern SCHEDULE_LINE =
      Pattern.compile("^" + KEY + "\\b|[{,\"] ?" + KEY + "\"?:|/spec/schedule");

  /** In a patch's path, or in JSON. */
  private static final WordSearch NAMED_KEYS =
      new WordSearch(
          Kinds.KEYS.stream().flatMap(key -> Stream.of("/" + key, '"' + key + '"')).toList());

  private static final Pattern KIND = Pattern.compile("kind[\"']?+\\h*+:\\h*+[\"']?+(\\w++)");
  private static final Pattern FIRST_KEY = Pattern.compile("(?m)^(\\h*+)[\\w\"']");

  /**
   * One YAML document that names a kind with schedules.
   *
   * @param kind where it does
   * @param topLevel whether that is the document's own kind
   */
  record Part(Span span, Span kind, boolean topLevel) {}

  private record Parts(List<Part> all) {}

  private ManifestText() {}

  static boolean namesSchedulingKind(String text) {
    return part(text, 0, false).isPresent();
  }

  static boolean mayPatchSchedule(String text) {
    return text.contains("spec")
        && (hasScheduleKey(text) || text.contains("spec.schedule") || NAMED_KEYS.occurIn(text));
  }

  static boolean hasScheduleKey(String text) {
    for (int colon = text.indexOf(':'); colon >= 0; colon = text.indexOf(':', colon + 1)) {
      int start = colon;
      while (start > 0
          && (Character.isJavaIdentifierPart(text.charAt(start - 1))
              || text.charAt(start - 1) == '.')) {
        start--;
      }
      if ((colon + 1 == text.length() || Character.isWhitespace(text.charAt(colon + 1)))
          && Kinds.KEYS.contains(text.substring(start, colon))) {
        return true;
      }
    }
    return false;
  }

  static List<Part> schedulingParts(Source source) {
    return source.parsed(Parts.class, ManifestText::search).all();
  }

  private static Parts search(Source source) {
    List<Part> parts = new ArrayList<>();
    for (Span document : DataFile.of(source).parts()) {
      part(document.in(source.text()), document.start(), true).ifPresent(parts::add);
    }
    return new Parts(List.copyOf(parts));
  }

  /** If {@code whole}, the text is one document, whose own kind and group must fit. */
  static Optional<Part> part(String text, int offset, boolean whole) {
    Span span = new Span(offset, offset + text.length());
    Matcher firstKey = FIRST_KEY.matcher(text);
    String margin = "\n" + (firstKey.find() ? firstKey.group(1) : "");
    Part nested = null;
    boolean foreign = false;
    Map<String, Boolean> verdicts = new HashMap<>();
    Matcher matcher = KIND.matcher(text);
    for (int at = text.indexOf("kind"); at >= 0; at = text.indexOf("kind", at + 1)) {
      boolean topLevel =
          at < margin.length()
              || text.startsWith(margin, at - margin.length())
              || "\n\uFEFF".indexOf(text.charAt(at - 1)) >= 0;
      if ((topLevel || nested == null) && matcher.region(at, text.length()).lookingAt()) {
        String name = matcher.group(1);
        if (verdicts.computeIfAbsent(name, key -> schedules(key, text, whole))) {
          nested = new Part(span, new Span(at, matcher.end()).shift(offset), topLevel);
          if (topLevel) {
            return Optional.of(nested);
          }
        }
        // A template may choose between `Job` and `CronJob`.
        foreign |=
            whole
                && topLevel
                && !name.endsWith("List")
                && !List.of("Template", "Job").contains(name);
      }
    }
    int version = text.indexOf("apiVersion: batch/");
    if (whole
        && (version == 0 || text.startsWith("\n", version - 1))
        && text.contains(" jobTemplate:")) {
      return Optional.of(new Part(span, new Span(version, version).shift(offset), true));
    }
    return foreign ? Optional.empty() : Optional.ofNullable(nested);
  }

  private static boolean schedules(String name, String text, boolean needsGroup) {
    return name.equals("CronJobList")
        || Kinds.named(name).stream()
            .anyMatch(
                kind ->
                    !needsGroup
                        || kind.name().contains("Cron")
                        || text.contains(kind.group())
                        || !text.contains("apiVersion"));
  }
}
