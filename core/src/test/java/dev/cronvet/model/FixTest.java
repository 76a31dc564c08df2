package dev.cronvet.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronvet.text.Source;
import java.util.List;
import org.junit.jupiter.api.Test;

final class FixTest {
  private static final Source SOURCE = Source.of("crontab", "* 9 * * 1 job");

  @Test
  void appliesEditsInAnyOrder() {
    List<Fix.Edit> edits =
        List.of(
            new Fix.Edit(SOURCE.place(8, 9), "MON"),
            new Fix.Edit(SOURCE.place(2, 3), "10"),
            new Fix.Edit(SOURCE.place(2, 2), "8,"),
            new Fix.Edit(SOURCE.place(0, 1), "0"));
    assertThat(Fix.apply(edits, SOURCE.text())).isEqualTo("0 8,10 * * MON job");
  }

  @Test
  void droppingTheByteOrderMarkIsSafeAndLeavesTheText() {
    Fix fix = Fix.withoutByteOrderMark("save as plain UTF-8", SOURCE);
    assertThat(fix.safe()).isTrue();
    assertThat(fix.dropsByteOrderMark()).isTrue();
    assertThat(fix.source()).isEqualTo(SOURCE);
    assertThat(Fix.apply(fix.edits(), SOURCE.text())).isEqualTo(SOURCE.text());
  }

  @Test
  void otherFixesKeepTheMarkAndSayWhetherTheyAreSafe() {
    Fix safe = Fix.safe("name the day", SOURCE.place(8, 9), "MON");
    Fix unsafe = Fix.unsafe("run once", SOURCE.place(0, 1), "0");
    assertThat(List.of(safe, unsafe)).map(Fix::safe).containsExactly(true, false);
    assertThat(List.of(safe, unsafe)).noneMatch(Fix::dropsByteOrderMark);
  }
}
