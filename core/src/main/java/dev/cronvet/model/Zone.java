package dev.cronvet.model;

import dev.cronvet.text.Literal;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** The time zone in which a job's schedule is read. */
public sealed interface Zone {
  Zone UTC = new Known(ZoneId.of("UTC"));
  Zone UNDECLARED = new Undeclared();
  Zone UNRESOLVED = new Unresolved();

  /** The platform, the files or the settings say which. */
  record Known(ZoneId id) implements Zone {}

  /** That of a host or cluster about which nothing is known. */
  record Undeclared() implements Zone {}

  /** One is declared, with a value that the files do not settle. */
  record Unresolved() implements Zone {}

  /**
   * A name that the platform does not know.
   *
   * @param consequence a clause on what follows, such as "the application does not start"
   */
  record Invalid(Literal name, ZoneNames accepted, String consequence) implements Zone {}

  /** The zone that settings declare, if they do. */
  static Zone declared(@Nullable ZoneId id) {
    return id == null ? UNDECLARED : new Known(id);
  }
}
