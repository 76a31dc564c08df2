package dev.cronvet.facts;

import dev.cronvet.model.Fact;
import dev.cronvet.text.Place;

/**
 * Of a document: a scheduling key at the wrong depth or of the wrong shape.
 *
 * @param found how it stands, such as "is under `jobTemplate.spec`" or "is a map"
 * @param expected how it must, such as "be directly under `spec`" or "be a list"
 * @param consequence a clause such as "GitHub refuses the workflow"
 */
public record KeyOutOfPlace(
    Place place, String key, String found, String expected, String consequence) implements Fact {}
