package dev.cronvet.scanners.kubernetes;

import dev.cronvet.text.Source;
import dev.cronvet.text.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a file's text tells before it is parsed, so that most files never are. */
final class ManifestText {
  private static final Pattern KIND = Pattern.compile("kind[\"']?+[ \\t]*+:[ \\t]*+[\"']?+(\\w++)");
  private static final Pattern SCHEDULE_KEY =
      Pattern.compile("(?<![\\w.])(?:schedules?+|cron|start):(?!\\S)");

  /**
   * One YAML document that names a kind with schedules.
   *
   * @param kind where it does
   * @param topLevel whether that is the document's own kind
   */
  record Part(Span span, Span kind, boolean topLevel) {}

  private ManifestText() {}

  static boolean namesSchedulingKind(String text) {
    return part(text, 0, false).isPresent();
  }

  static boolean hasScheduleKey(String text) {
    return SCHEDULE_KEY.matcher(text).find();
  }

  static List<Part> schedulingParts(Source source) {
    String text = source.text();
    List<Part> parts = new ArrayList<>();
    if (text.contains("kind")) {
      for (Span document : documents(text)) {
        part(document.in(text), document.start(), true).ifPresent(parts::add);
      }
    }
    return parts;
  }

  /** Each but the first starts with its {@code ---}. */
  static List<Span> documents(String text) {
    List<Span> spans = new ArrayList<>();
    int start = 0;
    for (int at = text.indexOf("\n---"); at >= 0; at = text.indexOf("\n---", at + 1)) {
      if (at + 4 == text.length() || Character.isWhitespace(text.charAt(at + 4))) {
        spans.add(new Span(start, at + 1));
        start = at + 1;
      }
    }
    spans.add(new Span(start, text.length()));
    return spans;
  }

  /** If {@code whole}, the text is one document, whose own kind and group must fit. */
  private static Optional<Part> part(String text, int offset, boolean whole) {
    Span span = new Span(offset, offset + text.length());
    Part nested = null;
    Set<String> refused = new HashSet<>();
    Matcher matcher = KIND.matcher(text);
    for (int at = text.indexOf("kind"); at >= 0; at = text.indexOf("kind", at + 1)) {
      if (!matcher.region(at, text.length()).lookingAt()) {
        continue;
      }
      String kind = matcher.group(1);
      boolean topLevel = at == 0 || text.charAt(at - 1) == '\n';
      if ((topLevel || nested == null) && !refused.contains(kind)) {
        if (schedules(kind, text, whole)) {
          nested = new Part(span, new Span(at, matcher.end()).shift(offset), topLevel);
          if (topLevel) {
            break;
          }
          continue;
        }
        refused.add(kind);
      }
      // A template may choose between `Job` and `CronJob`.
      if (whole
          && topLevel
          && !kind.endsWith("List")
          && !List.of("Template", "Job").contains(kind)) {
        return Optional.empty();
      }
    }
    return Optional.ofNullable(nested);
  }

  private static boolean schedules(String kind, String text, boolean needsGroup) {
    if (kind.equals("CronJobList")) {
      return true;
    }
    for (Resource resource : Resource.named(kind)) {
      if (!needsGroup || resource.isCronJob() || text.contains(resource.group())) {
        return true;
      }
    }
    return false;
  }
}
