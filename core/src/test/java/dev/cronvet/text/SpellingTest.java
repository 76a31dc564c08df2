package dev.cronvet.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SpellingTest {
  @ParameterizedTest
  @CsvSource({
    "TIMEZONE, timeZone, 0",
    "schedules, schedule, 1",
    "cron, acron, 1",
    "@dialy, @daily, 2",
    "kitten, sitting, 3",
    "'', zone, 4"
  })
  void countsEditsInEitherDirection(String one, String other, int edits) {
    assertThat(Spelling.distance(one, other)).isEqualTo(edits);
    assertThat(Spelling.distance(other, one)).isEqualTo(edits);
  }

  @Test
  void aTieGoesToTheFirstInTheAlphabet() {
    assertThat(Spelling.nearest("cat", List.of("hat", "ant", "bat"))).isEqualTo("bat");
  }
}
