package dev.cronvet.scanners.inferred;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The search takes eight bytes at a time, so text is tried at each place among them. */
final class CronSieveTest {
  @ParameterizedTest
  @CsvSource({
    "0 3 1 1 *, true",
    "0 0 3 1 1 ?, true",
    "@daily, true",
    "rate(5 minutes), true",
    "24 * 60 * 60, false",
    "@dail, false",
    "generate(five), false"
  })
  void textIsJudgedAlikeAtEveryOffset(String text, boolean passes) {
    for (String filler : new String[] {"x", "é"}) {
      for (int before = 0; before <= 2 * Long.BYTES; before++) {
        for (int after = 0; after <= Long.BYTES; after++) {
          String line = filler.repeat(before) + "=" + text + "\n".repeat(after);
          byte[] bytes = line.getBytes(UTF_8);
          assertThat(CronSieve.ANY.occurIn(bytes, bytes.length)).as(line).isEqualTo(passes);
        }
      }
    }
  }
}
