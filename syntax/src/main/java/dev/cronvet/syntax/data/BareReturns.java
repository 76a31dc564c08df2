package dev.cronvet.syntax.data;

import dev.cronvet.facts.ParseFailure;
import dev.cronvet.text.Source;

/** Line ends of a carriage return alone, which cron, HCL and TOML do not take for line ends. */
public final class BareReturns {
  private BareReturns() {}

  public static ParseFailure failure(Source source, String reader) {
    String cause =
        "its lines end with a carriage return alone, so to " + reader + " it is one line";
    return new ParseFailure(source.place(0, 0), cause, "save it with LF line ends");
  }
}
