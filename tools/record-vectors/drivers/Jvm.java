import com.cronutils.model.CronType;
import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.time.ExecutionTime;
import com.cronutils.parser.CronParser;
import io.micronaut.scheduling.cron.CronExpression;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Optional;
import java.util.Scanner;
import java.util.function.Function;

/** Answers for Quarkus, which calls cron-utils, and for Micronaut. */
final class Jvm {
  public static void main(String[] args) {
    for (Scanner lines = new Scanner(System.in); lines.hasNextLine(); System.out.println()) {
      String[] question = lines.nextLine().split("\\|", 3);
      Function<ZonedDateTime, Optional<ZonedDateTime>> next;
      try {
        next = args[0].equals("quarkus") ? quarkus(question[2]) : micronaut(question[2]);
      } catch (RuntimeException refused) {
        System.out.print("invalid");
        continue;
      }
      Instant after = Instant.ofEpochSecond(Long.parseLong(question[1]));
      Optional<ZonedDateTime> run = Optional.of(after.atZone(ZoneId.of(question[0])));
      for (int count = 0; count < 5; count++) {
        run = run.flatMap(next);
        run.ifPresent(time -> System.out.print(time.toEpochSecond() + " "));
      }
    }
  }

  private static Function<ZonedDateTime, Optional<ZonedDateTime>> quarkus(String text) {
    CronParser parser = new CronParser(CronDefinitionBuilder.instanceDefinitionFor(CronType.QUARTZ));
    return ExecutionTime.forCron(parser.parse(text))::nextExecution;
  }

  private static Function<ZonedDateTime, Optional<ZonedDateTime>> micronaut(String text) {
    CronExpression expression = CronExpression.create(text);
    return after -> {
      try {
        return Optional.of(expression.nextTimeAfter(after));
      } catch (IllegalArgumentException noneInFourYears) {
        return Optional.empty();
      }
    };
  }
}
