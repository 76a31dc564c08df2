package dev.cronvet.scanners.jvm;

import dev.cronvet.facts.spring.NothingEnablesScheduling;
import dev.cronvet.facts.spring.ScheduledMethod;
import dev.cronvet.model.Document;
import dev.cronvet.model.Fact;
import dev.cronvet.model.Job;
import dev.cronvet.scanners.azure.AzureJobs;
import dev.cronvet.scanners.files.Project;
import dev.cronvet.scanners.jvm.code.Code;
import dev.cronvet.scanners.jvm.code.Framework;
import dev.cronvet.scanners.jvm.language.Constants;
import dev.cronvet.scanners.jvm.language.Outline;
import dev.cronvet.scanners.jvm.layout.BuildModule;
import dev.cronvet.scanners.jvm.layout.SourceSets;
import dev.cronvet.scanners.micronaut.MicronautJobs;
import dev.cronvet.scanners.quarkus.QuarkusJobs;
import dev.cronvet.scanners.quartz.QuartzJobs;
import dev.cronvet.scanners.spring.SpringJobs;
import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes the document of one Java or Kotlin file. */
final class CodeDocument {
  private static final List<Framework> FRAMEWORKS =
      List.of(
          new SpringJobs(),
          new QuartzJobs(),
          new QuarkusJobs(),
          new MicronautJobs(),
          new AzureJobs());

  /** What marks a file as a template from which a project is generated. */
  private static final List<String> TEMPLATE_TAGS =
      List.of("package $", "package {{", "package <", "package @", "#set(", "{{#", "{% ", "<%");

  private CodeDocument() {}

  static Document read(Source source, Project project) {
    List<Framework> used = new ArrayList<>();
    for (Framework framework : FRAMEWORKS) {
      if (framework.mayBeUsedIn(source.text())) {
        used.add(framework);
      }
    }
    if (used.isEmpty()) {
      return Document.empty(source);
    }
    boolean test = !SourceSets.testSetOf(source.path()).isEmpty();
    Outline outline = Outline.of(source);
    Code code = test ? new Code(source, outline.code().annotations(), List.of()) : outline.code();
    ProjectSurroundings around =
        new ProjectSurroundings(project, source, new Constants(project, outline));
    List<Job> jobs = new ArrayList<>();
    for (Framework framework : used) {
      jobs.addAll(framework.jobs(code, around));
    }
    List<Fact> facts = new ArrayList<>(around.failures());
    if (outline.failure().isPresent() && !test && !isTemplate(source)) {
      facts.add(outline.failure().get());
    }
    if (test) {
      return new Document(source, TestSources.asMeant(jobs, source), facts);
    }
    if (hasScheduledMethod(jobs)) {
      notEnabled(around.module()).ifPresent(facts::add);
    }
    return new Document(source, jobs, facts);
  }

  private static boolean isTemplate(Source source) {
    return source.path().contains("resources/")
        || TEMPLATE_TAGS.stream().anyMatch(source.text()::contains);
  }

  private static boolean hasScheduledMethod(List<Job> jobs) {
    for (Job job : jobs) {
      if (job.fact(ScheduledMethod.class).isPresent()) {
        return true;
      }
    }
    return false;
  }

  private static Optional<Fact> notEnabled(BuildModule module) {
    return module.mayEnableScheduling() || module.application().isEmpty() || !module.isPlainBoot()
        ? Optional.empty()
        : module.application().map(NothingEnablesScheduling::new);
  }
}
