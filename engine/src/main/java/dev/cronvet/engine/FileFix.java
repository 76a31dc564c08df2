package dev.cronvet.engine;

import dev.cronvet.model.Finding;
import dev.cronvet.model.Fix;
import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The fixes for one file that can be made together. */
public record FileFix(Source source, List<Fix> fixes) {
  /** Of fixes that touch the same text, the first is taken; the others wait for another round. */
  public static List<FileFix> plan(Report report, boolean unsafe) {
    Map<Source, FileFix> byFile = new LinkedHashMap<>();
    Map<Source, TreeMap<Integer, Integer>> taken = new HashMap<>();
    for (Finding finding : report.findings()) {
      Fix fix = finding.fix();
      if (fix != null
          && (fix.safe() || unsafe)
          && reserve(fix, taken.computeIfAbsent(fix.source(), s -> new TreeMap<>()))) {
        byFile
            .computeIfAbsent(fix.source(), source -> new FileFix(source, new ArrayList<>()))
            .fixes
            .add(fix);
      }
    }
    return List.copyOf(byFile.values());
  }

  private static boolean reserve(Fix fix, TreeMap<Integer, Integer> endByStart) {
    for (Fix.Edit edit : fix.edits()) {
      Map.Entry<Integer, Integer> before = endByStart.floorEntry(edit.place().span().end());
      if (before != null && before.getValue() >= edit.place().span().start()) {
        return false;
      }
    }
    fix.edits()
        .forEach(edit -> endByStart.put(edit.place().span().start(), edit.place().span().end()));
    return true;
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
}
