package dev.cronvet.rules.handler;

import dev.cronvet.facts.github.Condition;
import dev.cronvet.facts.github.Condition.Call;
import dev.cronvet.facts.github.Condition.Constant;
import dev.cronvet.facts.github.Condition.Property;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Evaluates a job's condition as GitHub does, with null for whatever the file cannot tell. */
enum Evaluation {
  ANY_EVENT,
  SCHEDULE_EVENT;

  // Only other events have these.
  private static final List<String> ABSENT =
      List.of(
          "inputs",
          "github.head_ref",
          "github.base_ref",
          "github.event.inputs",
          "github.event.action",
          "github.event.client_payload",
          "github.event.comment",
          "github.event.commits",
          "github.event.head_commit",
          "github.event.issue",
          "github.event.label",
          "github.event.pull_request",
          "github.event.release",
          "github.event.review",
          "github.event.workflow_run");

  boolean isFalse(Condition condition) {
    return Objects.equals(truth(condition), false);
  }

  private @Nullable Boolean truth(Condition condition) {
    if (condition instanceof Call call && (call.name().equals("&&") || call.name().equals("||"))) {
      return chain(call.arguments(), call.name().equals("||"));
    }
    Constant value = value(condition);
    return value == null ? null : !value.text().isEmpty() && !isBoolean(value, "false");
  }

  /** One operand with the {@code decisive} truth settles the chain, whatever the others are. */
  private @Nullable Boolean chain(List<Condition> operands, boolean decisive) {
    boolean known = true;
    for (Condition operand : operands) {
      Boolean truth = truth(operand);
      if (truth != null && truth == decisive) {
        return decisive;
      }
      known &= truth != null;
    }
    return known ? !decisive : null;
  }

  private @Nullable Constant value(Condition condition) {
    if (condition instanceof Property property && this == SCHEDULE_EVENT) {
      return onSchedule(property.path());
    }
    if (condition instanceof Call call) {
      Boolean result = call(call.name(), call.arguments());
      return result == null ? null : new Constant(result.toString(), Condition.Type.BOOLEAN);
    }
    return condition instanceof Constant constant ? constant : null;
  }

  private static @Nullable Constant onSchedule(String path) {
    if (path.equals("github.event_name")) {
      return new Constant("schedule", Condition.Type.STRING);
    }
    for (String absent : ABSENT) {
      if (path.startsWith(absent + ".") || (path.equals(absent) && !path.equals("inputs"))) {
        return new Constant("", Condition.Type.NULL);
      }
    }
    return null;
  }

  private @Nullable Boolean call(String name, List<Condition> arguments) {
    if (name.equals("!")) {
      Boolean truth = truth(arguments.get(0));
      return truth == null ? null : !truth;
    }
    Constant right = arguments.size() == 2 ? value(arguments.get(1)) : null;
    if (right == null) {
      return null;
    }
    Constant left = value(arguments.get(0));
    if (left == null) {
      return (name.equals("contains") && lacks(arguments.get(0), right)) ? false : null;
    }
    return switch (name) {
      case "==" -> equal(left, right);
      case "!=" -> {
        Boolean equal = equal(left, right);
        yield equal == null ? null : !equal;
      }
      case "contains" -> left.text().contains(right.text());
      case "startswith" -> left.text().startsWith(right.text());
      case "endswith" -> left.text().endsWith(right.text());
      default -> null;
    };
  }

  /** Whether {@code list} is {@code fromJSON} of a text in which {@code item} does not occur. */
  private static boolean lacks(Condition list, Constant item) {
    return list instanceof Call call
        && call.name().equals("fromjson")
        && call.arguments().size() == 1
        && call.arguments().get(0) instanceof Constant json
        && !json.text().contains("\\")
        && !json.text().contains(item.text());
  }

  /** Unlike types are compared as numbers, which is worked out unless a string may spell one. */
  private static @Nullable Boolean equal(Constant left, Constant right) {
    if (left.type() == right.type()) {
      return left.text().equals(right.text());
    }
    return (mayBeNumeral(left) || mayBeNumeral(right)) ? null : number(left) == number(right);
  }

  private static boolean mayBeNumeral(Constant value) {
    return value.type() == Condition.Type.STRING
        && !value.text().isEmpty()
        && !Character.isLetter(value.text().charAt(0));
  }

  private static double number(Constant value) {
    if (value.text().isEmpty() || isBoolean(value, "false")) {
      return 0;
    }
    return isBoolean(value, "true") ? 1 : Double.NaN;
  }

  private static boolean isBoolean(Constant value, String which) {
    return value.type() == Condition.Type.BOOLEAN && value.text().equals(which);
  }
}
