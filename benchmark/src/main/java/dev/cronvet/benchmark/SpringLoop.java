package dev.cronvet.benchmark;

import java.time.ZoneId;
import java.time.ZonedDateTime;
import org.springframework.scheduling.support.CronExpression;

/** The peer of {@code list}: finds the same runs with Spring, but neither sorts nor prints them. */
public final class SpringLoop {
  private SpringLoop() {}

  public static void main(String[] arguments) {
    long runs = 0;
    for (MixedJobs.Job job : MixedJobs.all()) {
      CronExpression expression = CronExpression.parse(job.forSpring());
      ZonedDateTime run =
          expression.next(
              MixedJobs.FROM.minusSeconds(1).withZoneSameInstant(ZoneId.of(job.zone())));
      while (run != null && run.isBefore(MixedJobs.TO)) {
        runs++;
        run = expression.next(run);
      }
    }
    System.out.println(runs + " runs");
  }
}
