package dev.cronvet.schedule;

import dev.cronvet.text.Span;
import java.util.Optional;

/**
 * Something in an expression that its scheduler refuses, misreads or may not accept.
 *
 * @param span offsets into the expression
 * @param message a clause in lower case, with no full stop, that names the field and the value
 */
public record Problem(Kind kind, Effect effect, Span span, Optional<Field> field, String message) {
  /** What is wrong. */
  public enum Kind {
    FIELD_COUNT,
    UNSUPPORTED_MACRO,
    /** Another scheduler's operator: {@code ? L W # H ~}. */
    FOREIGN_SYNTAX,
    /** {@code TZ=} or {@code CRON_TZ=} before the fields. */
    ZONE_PREFIX,
    /** The dialect takes a zone in the expression, but there is none of this name. */
    UNKNOWN_ZONE,
    REVERSED_REFUSED,
    REVERSED_REFUSED_BY_VALIDATOR,
    REVERSED_MATCHES_NOTHING,
    /** It matches other values than a range that wraps round would. */
    REVERSED_WRAPS_WRONGLY,
    OUT_OF_RANGE,
    BAD_STEP,
    DAY_FIELD_CONFLICT,
    TOO_LONG,
    MALFORMED;

    public boolean isReversedRange() {
      return this == REVERSED_REFUSED
          || this == REVERSED_REFUSED_BY_VALIDATOR
          || this == REVERSED_MATCHES_NOTHING
          || this == REVERSED_WRAPS_WRONGLY;
    }
  }

  /** What the scheduler does about it. */
  public enum Effect {
    REFUSED,
    /** Accepted, but a part is silently ignored or misread. */
    DROPPED,
    /** Docs, tools and service disagree or are silent. It is read the natural way. */
    DISPUTED
  }
}
