package dev.cronvet.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SourceTest {
  private static final Source MIXED = Source.of("jobs", "\nab\r\n\r\n😀c\rd\n");

  @Test
  void onlyALineFeedEndsALine() {
    assertThat(IntStream.rangeClosed(1, MIXED.lineCount()).mapToObj(n -> MIXED.line(n).text()))
        .containsExactly("", "ab", "", "😀c\rd", "");
  }

  @ParameterizedTest
  @CsvSource({"0, 1, 1", "1, 2, 1", "2, 2, 2", "4, 2, 4", "5, 3, 1", "9, 4, 3", "13, 5, 1"})
  void countsLinesAndColumnsFromOne(int offset, int line, int column) {
    assertThat(MIXED.lineOf(offset)).isEqualTo(line);
    assertThat(MIXED.columnOf(offset)).isEqualTo(column);
  }

  @Test
  void indexesALongFileWithNoFinalLineFeed() {
    Source source = Source.of("jobs", "x\n".repeat(300) + "last");
    assertThat(source.lineCount()).isEqualTo(301);
    assertThat(source.line(301).text()).isEqualTo("last");
  }

  @Test
  void takesItsLineEndFromTheFirstLine() {
    assertThat(Source.of("jobs", "a\r\nb\n").lineEnd()).isEqualTo("\r\n");
    assertThat(Source.of("jobs", "a\nb\r\n").lineEnd()).isEqualTo("\n");
    assertThat(Source.of("jobs", "").lineEnd()).isEqualTo("\n");
  }

  @Test
  void filesOfOneNameInTwoProjectsDiffer() {
    Source first = new Source("crontab", "a/crontab", "", true, () -> "");
    Source again = new Source("crontab", "a/crontab", "x", false, () -> "x");
    assertThat(first)
        .isEqualTo(again)
        .hasSameHashCodeAs(again)
        .isNotEqualTo(new Source("crontab", "b/crontab", "", true, () -> ""));
    assertThat(first.hasByteOrderMark()).isTrue();
    assertThat(again.hasByteOrderMark()).isFalse();
  }
}
