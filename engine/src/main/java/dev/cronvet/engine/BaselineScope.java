package dev.cronvet.engine;

/**
 * The entries of a baseline that one project's run answers for.
 *
 * @param prefix what the project's paths start with in the baseline
 */
record BaselineScope(Scope scope, RuleChoice rules, String prefix) {

  boolean covers(String file, String rule) {
    if (!file.startsWith(prefix) || !rules.includes(rule)) {
      return false;
    }
    String path = file.substring(prefix.length());
    return scope.covers(path) && !scope.workspace().isElsewhere(path);
  }
}
