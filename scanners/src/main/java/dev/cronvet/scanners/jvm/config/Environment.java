package dev.cronvet.scanners.jvm.config;

/**
 * The conditions under which a property applies, or under which the application runs.
 *
 * @param testSet a test source set, or empty in production
 * @param profile empty for every profile, or for none
 */
record Environment(String testSet, String profile) {
  static final Environment DEFAULT = new Environment("", "");

  Environment withProfile(String name) {
    return new Environment(testSet, name.equals("default") ? "" : name);
  }

  boolean appliesIn(Environment running) {
    return (testSet.isEmpty() || testSet.equals(running.testSet))
        && (profile.isEmpty() || profile.equals(running.profile));
  }

  /** A profile's value beats a test source set's, and that beats the default. */
  int strength() {
    return (profile.isEmpty() ? 0 : 2) + (testSet.isEmpty() ? 0 : 1);
  }

  String label() {
    return testSet.isEmpty() || profile.isEmpty() || testSet.equals(profile)
        ? (profile.isEmpty() ? testSet : profile)
        : testSet + "/" + profile;
  }
}
