package dev.cronvet.engine.render;

import dev.cronvet.model.RuleInfo;
import dev.cronvet.model.Severity;

/** Terminal colour, or none. */
public record Paint(boolean on) {
  public static final Paint NONE = new Paint(false);

  public String bold(String text) {
    return wrap("1", text);
  }

  String gutter(String text) {
    return wrap("1;34", text);
  }

  /** Such as {@code error[never-fires]}. */
  public String heading(Severity severity, RuleInfo rule) {
    return as(severity, severity.label() + "[" + rule.id() + "]");
  }

  String as(Severity severity, String text) {
    return wrap(
        severity == Severity.ERROR ? "1;31" : severity == Severity.WARNING ? "1;33" : "1;36", text);
  }

  private String wrap(String code, String text) {
    return on ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
