package dev.cronvet.facts.kubernetes;

import dev.cronvet.model.Fact;
import dev.cronvet.text.Place;

/**
 * Of a document: the name of a resource that names each run after itself.
 *
 * @param length its characters, leaving out any that only rendering can supply
 * @param affixes the most that the prefixes and suffixes of a Kustomize overlay add to it
 */
public record ResourceName(Place place, String kind, int length, int affixes) implements Fact {}
