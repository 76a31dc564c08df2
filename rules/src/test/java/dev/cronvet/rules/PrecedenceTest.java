package dev.cronvet.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronvet.model.Finding;
import dev.cronvet.model.Severity;
import dev.cronvet.text.Source;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class PrecedenceTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          unreadable-file,    ERROR,   invalid-expression, ERROR,   true
          wrong-dialect,      ERROR,   uneven-step,        WARNING, true
          uneven-step,        NOTE,    dst-skipped,        NOTE,    true
          wrong-dialect,      WARNING, invalid-expression, ERROR,   false
          uneven-step,        WARNING, wildcard-burst,     WARNING, false
          never-fires,        ERROR,   never-fires,        ERROR,   false
          invalid-expression, ERROR,   name-too-long,      ERROR,   false
          name-too-long,      ERROR,   uneven-step,        NOTE,    false
          wildcard-burst,     WARNING, top-of-hour,        NOTE,    true
          uneven-step,        NOTE,    top-of-hour,        NOTE,    false
          invalid-expression, ERROR,   plan-limit,         WARNING, false
          """)
  void hidesOnlyWhatAnEarlierAndNoLesserFindingExplains(
      String rule, Severity severity, String otherRule, Severity otherSeverity, boolean hidden) {
    Finding first = finding(rule, severity);
    Finding other = finding(otherRule, otherSeverity);
    assertThat(Precedence.unexplained(List.of(other, first), List.of()).contains(other))
        .isEqualTo(!hidden);
    assertThat(Precedence.unexplained(List.of(other), List.of(first)))
        .isEqualTo(hidden ? List.of() : List.of(other));
  }

  static Finding finding(String rule, Severity severity) {
    return Finding.of(Catalogue.require(rule), Source.of("jobs", "").place(0, 0), rule)
        .withSeverity(severity);
  }
}
