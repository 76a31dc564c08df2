package dev.cronvet.engine.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.cronvet.model.Finding;
import dev.cronvet.model.Fix;
import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The fixes for one file that can be made together. */
public record FileFix(Source source, List<Fix> fixes) {
  /** The fixes of {@code findings}, none of which may touch another, by file. */
  public static List<FileFix> of(List<Finding> findings) {
    Map<Source, FileFix> byFile = new LinkedHashMap<>();
    for (Finding finding : findings) {
      Fix fix = requireNonNull(finding.fix());
      byFile
          .computeIfAbsent(fix.source(), source -> new FileFix(source, new ArrayList<>()))
          .fixes
          .add(fix);
    }
    return List.copyOf(byFile.values());
  }

  /** In the order of the text. */
  public List<Fix.Edit> edits() {
    return fixes.stream()
        .flatMap(fix -> fix.edits().stream())
        .sorted(Comparator.comparing(Fix.Edit::place))
        .toList();
  }

  public String markBefore() {
    return source.hasByteOrderMark() ? "\uFEFF" : "";
  }

  public String markAfter() {
    return fixes.stream().anyMatch(Fix::dropsByteOrderMark) ? "" : markBefore();
  }

  /** The whole file, as it was read. */
  public byte[] original() {
    return saved(markBefore() + source.text());
  }

  /** The whole file, fixed. */
  public byte[] content() {
    return saved(markAfter() + Fix.apply(edits(), source.text()));
  }

  private byte[] saved(String text) {
    return source.withSavedLineEnds(text).getBytes(UTF_8);
  }
}
