package dev.cronvet.facts;

import dev.cronvet.model.Fact;
import dev.cronvet.text.Literal;

/**
 * Of a document: code compares the text of the schedule that fired with a constant.
 *
 * @param subject what holds that text, such as {@code controller.cron}
 * @param exact whether letter case and spacing are known to matter
 * @param configuredElsewhere whether a comment or another file that deploys this code has the text
 */
public record Dispatch(Literal text, String subject, boolean exact, boolean configuredElsewhere)
    implements Fact {}
