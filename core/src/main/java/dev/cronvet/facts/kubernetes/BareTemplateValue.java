package dev.cronvet.facts.kubernetes;

import dev.cronvet.model.Fact;
import dev.cronvet.text.Literal;
import dev.cronvet.text.Place;

/**
 * Of a document: a Helm template prints a schedule without quotes.
 *
 * @param printedAt what follows the key in the template
 * @param value what is printed there under one set of values
 */
public record BareTemplateValue(Place printedAt, Literal value) implements Fact {}
