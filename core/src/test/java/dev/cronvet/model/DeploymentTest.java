package dev.cronvet.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.cronvet.schedule.Dialects;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class DeploymentTest {
  @Test
  void eachKeySetsItsOwnValue() {
    assertThat(
            Deployment.UNDECLARED
                .with("crontab.flavour", "CRONIE")
                .with("crontab.zone", "Asia/Tokyo")
                .with("kubernetes.zone", "Europe/Paris")
                .with("vercel.plan", "Hobby")
                .with("cloudflare.plan", "paid"))
        .isEqualTo(
            new Deployment(
                Dialects.cronie(),
                ZoneId.of("Asia/Tokyo"),
                ZoneId.of("Europe/Paris"),
                "hobby",
                "paid"));
  }

  @ParameterizedTest
  @CsvSource({
    "crontab.flavour, quartz, is not one of vixie",
    "crontab.flavor, vixie, `crontab.flavour`",
    "crontab.zone, Asia/Tokio, `Asia/Tokyo`"
  })
  void refusesWhatItDoesNotKnow(String key, String value, String words) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Deployment.UNDECLARED.with(key, value))
        .withMessageContaining(words);
  }
}
