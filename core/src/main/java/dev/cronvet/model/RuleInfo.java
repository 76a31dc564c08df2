package dev.cronvet.model;

/**
 * A rule's entry in the catalogue.
 *
 * @param severity the highest that it reports by default
 * @param optIn whether it stays off until settings or a flag name it
 */
public record RuleInfo(String id, Severity severity, String summary, boolean optIn) {
  public RuleInfo(String id, Severity severity, String summary) {
    this(id, severity, summary, false);
  }
}
