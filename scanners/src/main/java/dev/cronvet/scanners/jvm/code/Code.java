package dev.cronvet.scanners.jvm.code;

import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** What one source file says that can make a schedule, in the order written. */
public record Code(Source source, List<Annotation> annotations, List<Call> calls) {
  /** Finds the requests for a schedule in text that cannot be parsed. */
  public static Pattern mayAskForSchedule() {
    return Pattern.compile(
        "@Scheduled\\b|@TimerTrigger|(?:cronSchedule|CronTrigger|CronTask|CronExpression) ?\\(");
  }

  public List<Annotation> annotations(String qualifiedType) {
    List<Annotation> found = new ArrayList<>();
    for (Annotation annotation : annotations) {
      if (annotation.type().is(qualifiedType)) {
        found.add(annotation);
      }
    }
    return found;
  }
}
