package dev.cronvet.model;

import dev.cronvet.text.Place;

/**
 * A comment beside a schedule. Jobs under one comment hold comments with the same place.
 *
 * @param text without comment markers; the lines of a block are joined by line feeds
 * @param trailing whether it follows the schedule on its line, rather than standing above it
 */
public record Comment(String text, Place place, boolean trailing) {}
