package dev.cronvet.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

final class LiteralTest {
  private static final Source CODE = Source.of("Jobs.java", "x = \"0 9\" + \"\\t\" + \"MON\";");
  private static final Literal TIME = Literal.at(CODE.place(5, 8));
  private static final Literal TAB = Literal.of("\t", CODE.place(13, 15));
  private static final Literal DAY = Literal.at(CODE.place(20, 23));
  private static final Literal JOINED = Literal.concat(List.of(TIME, TAB, DAY));

  @Test
  void placesEachPartWhereItWasWritten() {
    assertThat(JOINED.value()).isEqualTo("0 9\tMON");
    assertThat(JOINED.place()).isEqualTo(CODE.place(5, 23));
    assertThat(JOINED.placeOf(new Span(2, 3)).text()).isEqualTo("9");
    assertThat(JOINED.placeOf(new Span(3, 4)).text()).isEqualTo("\\t");
    assertThat(JOINED.placeOf(new Span(4, 6)).text()).isEqualTo("MO");
    assertThat(JOINED.substring(2, 7).placeOf(new Span(3, 5)).text()).isEqualTo("ON");
  }

  @Test
  void onlyTextThatTheFileSpellsOutInOnePieceIsEditable() {
    assertThat(JOINED.editablePlaceOf(new Span(0, 3))).contains(TIME.place());
    assertThat(JOINED.editablePlaceOf(new Span(4, 7))).contains(DAY.place());
    assertThat(JOINED.editablePlaceOf(new Span(3, 4))).isEmpty();
    assertThat(JOINED.editablePlaceOf(new Span(2, 5))).isEmpty();
  }

  @Test
  void aValueThatDiffersFromItsTextStandsForAllOfIt() {
    for (String value : List.of("TUE", "MO")) {
      Literal standIn = Literal.of(value, DAY.place());
      assertThat(standIn.placeOf(new Span(0, 1))).isEqualTo(DAY.place());
      assertThat(standIn.editablePlaceOf(new Span(0, 1))).isEmpty();
    }
  }

  @Test
  void anInsertionPointBelongsToThePieceBeforeIt() {
    assertThat(JOINED.editablePlaceOf(new Span(0, 0))).contains(TIME.place().start());
    assertThat(JOINED.editablePlaceOf(new Span(3, 3))).contains(TIME.place().end());
    assertThat(JOINED.editablePlaceOf(new Span(7, 7))).contains(DAY.place().end());
  }

  @Test
  void itsPlaceStopsAtAPartWrittenEarlierOrElsewhere() {
    Literal far = Literal.at(Source.of("Other.java", " ".repeat(10) + "*").place(10, 11));
    assertThat(Literal.concat(List.of(TIME, far, DAY)).place()).isEqualTo(TIME.place());
    assertThat(Literal.concat(List.of(DAY, TIME)).place()).isEqualTo(DAY.place());
    assertThat(Literal.concat(List.of(DAY.substring(0, 1), DAY.substring(1, 3))).place())
        .isEqualTo(DAY.place());
  }

  @Test
  void anEmptyPartLeavesNoTrace() {
    Literal empty = Literal.at(CODE.place(0, 0));
    assertThat(Literal.concat(List.of(empty, DAY)).place()).isEqualTo(DAY.place());
    assertThat(Literal.concat(List.of(empty, empty)).place()).isEqualTo(empty.place());
  }

  @Test
  void strippingKeepsThePlace() {
    Source padded = Source.of("jobs", "  @daily \t");
    assertThat(Literal.at(padded.place(0, 10)).strip().place()).isEqualTo(padded.place(2, 8));
    assertThat(Literal.at(padded.place(0, 2)).strip().value()).isEmpty();
  }
}
