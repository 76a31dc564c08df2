package dev.cronvet.timeline;

import java.time.LocalDate;

/**
 * A remark on all of a job's runs on one day of its own zone.
 *
 * @param kind {@code weekend}, {@code holiday}, {@code rolled} or {@code beyond-coverage}
 */
public record Annotation(LocalDate date, String kind, String message) {}
