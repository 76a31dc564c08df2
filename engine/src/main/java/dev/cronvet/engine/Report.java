package dev.cronvet.engine;

import dev.cronvet.model.Finding;
import dev.cronvet.model.Severity;
import dev.cronvet.text.Place;
import dev.cronvet.text.Source;
import dev.cronvet.text.Span;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * The outcome of a check.
 *
 * @param findings sorted by place, without those that are suppressed or in the baseline
 * @param confidential for each file that has any, the sorted spans that may hold a password
 */
public record Report(
    List<Finding> findings,
    Tally tally,
    Gaps gaps,
    Map<Source, List<Span>> confidential,
    Instant now) {
  /** How much was checked and how much set aside. {@code files} counts those with a schedule. */
  public record Tally(int schedules, int files, int unresolved, int suppressed, int baselined) {
    Tally plus(Tally more) {
      return new Tally(
          schedules + more.schedules,
          files + more.files,
          unresolved + more.unresolved,
          suppressed + more.suppressed,
          baselined + more.baselined);
    }
  }

  public int count(Severity severity) {
    int count = 0;
    for (Finding finding : findings) {
      count += finding.severity() == severity ? 1 : 0;
    }
    return count;
  }

  Report withFindings(List<Finding> findings) {
    return new Report(findings, tally, gaps, confidential, now);
  }

  Report withMoreGaps(Gaps more) {
    return new Report(findings, tally, gaps.and(more), confidential, now);
  }

  /** The findings that a format lists one by one: errors and warnings, and notes if asked for. */
  public List<Finding> shown(boolean notes) {
    List<Finding> kept = new ArrayList<>();
    for (Finding finding : findings) {
      if (notes || finding.severity() != Severity.NOTE) {
        kept.add(finding);
      }
    }
    return kept;
  }

  /** The confidential spans that share text with {@code place}. */
  public List<Span> confidentialIn(Place place) {
    List<Span> all = confidential.getOrDefault(place.source(), List.of());
    int found =
        Collections.binarySearch(
            all, place.span(), (a, b) -> Integer.compare(a.start(), b.start()));
    List<Span> touching = new ArrayList<>();
    for (int i = Math.max(0, found >= 0 ? found : -found - 2);
        i < all.size() && all.get(i).start() < place.span().end();
        i++) {
      if (all.get(i).end() > place.span().start()) {
        touching.add(all.get(i));
      }
    }
    return touching;
  }
}
