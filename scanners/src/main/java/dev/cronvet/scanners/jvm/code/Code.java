package dev.cronvet.scanners.jvm.code;

import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.List;

/** What one source file says that can make a schedule, in the order written. */
public record Code(Source source, List<Annotation> annotations, List<Call> calls) {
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
