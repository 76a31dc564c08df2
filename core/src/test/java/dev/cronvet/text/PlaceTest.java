package dev.cronvet.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

final class PlaceTest {
  private static final String TEXT = "one\r\ntwo three\r\nfour";
  private static final Source SOURCE = new Source("jobs", "app/jobs", TEXT, false, () -> TEXT);

  @Test
  void knowsWhereItIs() {
    Place place = SOURCE.place(9, 12);
    assertThat(place.text()).isEqualTo("thr");
    assertThat(List.of(place.line(), place.column(), place.endColumn())).containsExactly(2, 5, 8);
    assertThat(place.path()).isEqualTo("jobs");
    assertThat(place.shownLine()).isEqualTo("app/jobs:2");
    assertThat(place.start()).isEqualTo(SOURCE.place(9, 9));
    assertThat(place.end()).isEqualTo(SOURCE.place(12, 12));
  }

  @Test
  void endsOnItsFirstLine() {
    assertThat(SOURCE.place(9, 20).endColumn()).isEqualTo(10);
    Place lineFeed = SOURCE.place(4, 5);
    assertThat(lineFeed.endColumn()).isEqualTo(lineFeed.column());
  }

  @Test
  void sortsByShownPathThenStartThenEnd() {
    List<Place> ordered =
        List.of(
            SOURCE.place(1, 9),
            SOURCE.place(2, 3),
            SOURCE.place(2, 4),
            Source.of("b", "").place(0, 0));
    assertThat(List.of(3, 2, 1, 0).stream().map(ordered::get).sorted()).isEqualTo(ordered);
  }

  @Test
  void aSpanMovesWholeAndNeverRunsBackwards() {
    assertThat(new Span(2, 5).shift(3)).isEqualTo(new Span(5, 8));
    assertThatIllegalArgumentException().isThrownBy(() -> new Span(2, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> new Span(-1, 1));
  }
}
