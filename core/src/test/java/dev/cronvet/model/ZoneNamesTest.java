package dev.cronvet.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronvet.text.Literal;
import dev.cronvet.text.Source;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ZoneNamesTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          TZ_DATABASE,    Asia/Tokyo,   Asia/Tokyo
          TZ_DATABASE,    asia/tokyo,
          TZ_DATABASE,    PST,
          TZ_DATABASE,    GMT+8,
          TZ_DATABASE,    SystemV/EST5,
          JAVA_TIME_ZONE, PST,          America/Los_Angeles
          JAVA_TIME_ZONE, GMT,          GMT
          JAVA_TIME_ZONE, GMT+8,        GMT+08:00
          JAVA_TIME_ZONE, UTC+8,
          JAVA_ZONE_ID,   UTC+8,        UTC+08:00
          JAVA_ZONE_ID,   PST,
          """)
  void acceptsOnlyItsOwnNames(ZoneNames names, String name, @Nullable ZoneId zone) {
    Literal written = Literal.at(Source.of("jobs", name).place(0, name.length()));
    assertThat(names.read(written, "it fails"))
        .isEqualTo(
            zone == null ? new Zone.Invalid(written, names, "it fails") : new Zone.Known(zone));
  }
}
