package dev.cronvet.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ValuesTest {
  @ParameterizedTest
  @CsvSource({
    "0,       0,  false, false",
    "23,      0,  false, false",
    "3 11 19, 8,  true,  false",
    "3 11 20, 0,  false, false",
    "9 10 11, 1,  false, true",
    "0 23,    23, false, true"
  })
  void knowsItsShape(String hours, int stride, boolean even, boolean neighbours) {
    int[] numbers = Arrays.stream(hours.split(" ", -1)).mapToInt(Integer::parseInt).toArray();
    Values values = Values.of(Field.HOUR, numbers);
    assertThat(values.stride()).isEqualTo(stride);
    assertThat(values.isEven()).isEqualTo(even);
    assertThat(values.hasNeighbours()).isEqualTo(neighbours);
  }

  @Test
  void splitsIntoRuns() {
    assertThat(Values.of(Field.HOUR, 0, 9, 10, 11).runs())
        .map(Values.Run::size)
        .containsExactly(1, 3);
  }

  @Test
  void equalsOnlyTheSameValuesOfTheSameField() {
    assertThat(Values.every(Field.HOUR, 12))
        .isEqualTo(Values.of(Field.HOUR, 0, 12))
        .hasSameHashCodeAs(Values.of(Field.HOUR, 0, 12))
        .isNotEqualTo(Values.of(Field.HOUR, 0))
        .isNotEqualTo(Values.of(Field.MINUTE, 0, 12));
  }
}
