package dev.cronvet.scanners.jvm.code;

import dev.cronvet.text.Place;
import java.util.List;
import java.util.Set;

/**
 * A call of a method or constructor.
 *
 * @param callee the static method, or the type that is constructed
 * @param receiver the variable that it is called on, or empty
 * @param place from the method's name to the closing parenthesis
 */
public record Call(
    Value.Name callee, String receiver, List<Value> arguments, Place place, Declaration within) {

  /** The simple names of the calls that say something about a schedule. */
  public static final Set<String> OF_INTEREST =
      Set.of(
          "CronTrigger",
          "CronTask",
          "CronExpression",
          "parse",
          "addCronTask",
          "cronSchedule",
          "cronScheduleNonvalidatedExpression",
          "setCronExpression",
          "inTimeZone",
          "setTimeZone",
          "newJob");

  public String name() {
    return callee.simple();
  }
}
