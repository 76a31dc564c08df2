package dev.cronvet.scanners.jvm.layout;

import dev.cronvet.files.FilePath;
import dev.cronvet.files.Project;
import dev.cronvet.scanners.calls.Conventions;
import dev.cronvet.syntax.data.Element;
import dev.cronvet.syntax.data.Xml;
import dev.cronvet.text.Literal;
import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Maven's and Gradle's files. */
final class BuildFiles {
  private static final String BOOT = "org.springframework.boot:";

  /** The starts of {@code group:artifact} for libraries that do neither. */
  private static final List<String> INERT =
      List.of(
          BOOT,
          "org.springframework:",
          "org.springframework.data:",
          "org.springframework.security:",
          "org.springframework.kafka:",
          "org.springframework.retry:",
          "org.springframework.batch:",
          "org.springdoc:",
          "org.projectlombok:",
          "org.jetbrains.",
          "org.apache.commons:",
          "commons-",
          "org.apache.httpcomponents",
          "org.apache.poi:",
          "org.apache.tomcat",
          "org.apache.logging.",
          "org.slf4j:",
          "ch.qos.logback:",
          "org.hibernate",
          "org.mapstruct:",
          "org.mybatis",
          "org.flywaydb:",
          "org.liquibase:",
          "org.postgresql:",
          "org.mariadb.",
          "com.mysql:",
          "mysql:",
          "com.h2database:",
          "com.fasterxml.",
          "tools.jackson.",
          "com.google.guava:",
          "com.google.code.",
          "com.squareup.",
          "io.jsonwebtoken:",
          "io.micrometer:",
          "org.jsoup:",
          "org.thymeleaf",
          "org.webjars",
          "jakarta.",
          "javax.",
          "junit:",
          "org.junit.",
          "org.mockito:",
          "org.assertj:",
          "org.testcontainers:",
          "io.projectreactor",
          "io.spring.gradle:");

  // Spring Session enables scheduling for its clean-up, and so did the actuator of Boot 1.
  private static final Pattern BOOT_1 = Pattern.compile("\\b1\\.[0-5]\\.\\d{1,2}\\.RELEASE");
  private static final Pattern COORDINATES =
      Pattern.compile("[\"']([\\w.-]{1,100}+:[\\w.-]{1,100}+)[:\"']");
  private static final Pattern INDIRECT =
      Pattern.compile(
          "\\b(?:project|files|fileTree) ?\\(|\\b(?:libs|projects)\\.|apply(?: from|\\(from)"
              + "|\\bname ?:|\\b(?:implementation|api|compile|runtimeOnly)[ (]{1,4}+(?!kotlin)[\\w$]");

  private static final Pattern PROJECT =
      Pattern.compile("project ?\\((?:path ?[:=] ?)?+ ?[\"']([\\w:.-]++)|\\bprojects\\.([\\w.]++)");
  private static final Pattern BOOT_VERSION =
      Pattern.compile(
          "(?:spring-boot-starter-parent</artifactId>\\s*+<version>|org\\.springframework\\.boot[\"') ]++version[ (\"']++)(\\d)\\.(\\d)\\.");

  /**
   * What the build files of one directory call its module, and the modules that it depends on.
   *
   * @param inherited whether the modules below it have the same dependencies
   */
  record Links(String name, List<String> dependencies, boolean inherited) {}

  private BuildFiles() {}

  static Links links(Project project, String directory) {
    String name = FilePath.nameOf(directory);
    List<String> coordinates = new ArrayList<>();
    boolean inherited = false;
    for (Source file : sources(project, directory)) {
      if (file.path().endsWith(".xml")) {
        Optional<Element> root = Xml.read(file).root();
        name = root.map(pom -> text(pom, "artifactId")).orElse(name);
        inherited |= root.filter(pom -> text(pom, "packaging").equals("pom")).isPresent();
        root.ifPresent(pom -> addDependencies(pom, coordinates));
      } else {
        inherited |= file.text().contains("subprojects") || file.text().contains("allprojects");
        COORDINATES
            .matcher(file.text())
            .results()
            .forEach(found -> coordinates.add(found.group(1)));
        PROJECT
            .matcher(file.text())
            .results()
            .forEach(
                found ->
                    coordinates.add(
                        found.group(1) != null
                            ? found.group(1)
                            : found.group(2).replace('.', ':')));
      }
    }
    // Gradle's accessors write `jobs-lib` as `jobsLib`.
    coordinates.replaceAll(one -> Conventions.uniform(one.substring(one.lastIndexOf(':') + 1)));
    return new Links(Conventions.uniform(name), coordinates, inherited);
  }

  private static List<Source> sources(Project project, String directory) {
    return buildFilesIn(project, directory).stream()
        .flatMap(path -> project.read(path).stream())
        .toList();
  }

  /**
   * Whether the nearest build file that names Boot's version names one before 3.4, and so Spring
   * before 6.2.
   */
  static boolean haveBootBefore34(Project project, String module) {
    for (String directory : FilePath.above(FilePath.resolve(module, "pom.xml"))) {
      for (Source file : sources(project, directory)) {
        Matcher version = BOOT_VERSION.matcher(file.text());
        if (version.find()) {
          return Integer.parseInt(version.group(1) + version.group(2)) < 34
              && !file.text().contains("spring-framework");
        }
        // Its parent or its own dependencies may bring any version.
        if (file.text().contains("spring-boot-dependencies")
            || file.text().contains("spring-framework")) {
          return false;
        }
      }
    }
    return false;
  }

  static List<String> buildFilesIn(Project project, String directory) {
    List<String> found = new ArrayList<>();
    for (String name : List.of("pom.xml", "build.gradle", "build.gradle.kts")) {
      String path = FilePath.resolve(directory, name);
      if (project.has(path)) {
        found.add(path);
      }
    }
    return found;
  }

  static boolean mention(Project project, String module, String word) {
    return sources(project, module).stream().anyMatch(file -> file.text().contains(word));
  }

  /**
   * Whether a module is Spring Boot and nothing more. A library can enable scheduling or load
   * configuration, so any that is not known to do neither makes the answer no.
   */
  static boolean arePlainBoot(Project project, String module) {
    List<String> coordinates = new ArrayList<>();
    Set<String> parents = new HashSet<>();
    for (String directory = module; ; directory = FilePath.parentOf(directory)) {
      for (String path : buildFilesIn(project, directory)) {
        Optional<Source> file = project.read(path);
        if (file.isEmpty()
            || BOOT_1.matcher(file.get().text()).find()
            || !(path.endsWith(".xml")
                ? readPom(file.get(), directory.equals(module), parents, coordinates)
                : readGradle(project, file.get(), coordinates))) {
          return false;
        }
      }
      if (directory.isEmpty()) {
        break;
      }
    }
    return parents.isEmpty()
        && !buildFilesIn(project, module).isEmpty()
        && coordinates.stream().anyMatch(one -> one.startsWith(BOOT))
        && coordinates.stream().allMatch(BuildFiles::isInert);
  }

  private static boolean isInert(String coordinates) {
    return !coordinates.contains("session") && INERT.stream().anyMatch(coordinates::startsWith);
  }

  /** {@code parents} holds the artifacts that are inherited from and have not been seen yet. */
  private static boolean readPom(
      Source pom, boolean own, Set<String> parents, List<String> coordinates) {
    Optional<Element> root = Xml.read(pom).root();
    if (root.isEmpty() || (!own && !parents.remove(text(root.get(), "artifactId")))) {
      return root.isPresent();
    }
    for (Element parent : root.get().children("parent")) {
      if (!coordinatesOf(parent).startsWith(BOOT)) {
        parents.add(text(parent, "artifactId"));
      }
    }
    addDependencies(root.get(), coordinates);
    return true;
  }

  private static void addDependencies(Element pom, List<String> coordinates) {
    List<Element> holders = new ArrayList<>(List.of(pom));
    pom.children("profiles").forEach(all -> holders.addAll(all.children()));
    for (Element holder : holders) {
      for (Element list : holder.children("dependencies")) {
        for (Element dependency : list.children()) {
          if (!text(dependency, "scope").equals("test")) {
            coordinates.add(coordinatesOf(dependency));
          }
        }
      }
    }
  }

  private static boolean readGradle(Project project, Source script, List<String> coordinates) {
    Matcher found = COORDINATES.matcher(script.text());
    while (found.find()) {
      coordinates.add(found.group(1));
    }
    String directory = FilePath.parentOf(script.path());
    return !INDIRECT.matcher(script.text()).find()
        && project.under(FilePath.resolve(directory, "buildSrc")).isEmpty()
        && project.under(FilePath.resolve(directory, "build-logic")).isEmpty();
  }

  private static String coordinatesOf(Element artifact) {
    return text(artifact, "groupId") + ":" + text(artifact, "artifactId");
  }

  private static String text(Element parent, String child) {
    return parent.textOf(child).map(Literal::value).orElse("");
  }
}
