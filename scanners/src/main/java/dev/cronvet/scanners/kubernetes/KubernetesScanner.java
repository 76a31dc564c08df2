package dev.cronvet.scanners.kubernetes;

import dev.cronvet.facts.Superseded;
import dev.cronvet.files.FileBytes;
import dev.cronvet.files.FilePath;
import dev.cronvet.files.PathHints;
import dev.cronvet.files.Project;
import dev.cronvet.files.WordSearch;
import dev.cronvet.model.Document;
import dev.cronvet.model.Fact;
import dev.cronvet.model.Job;
import dev.cronvet.model.Setting;
import dev.cronvet.scanners.base.Scanner;
import dev.cronvet.text.Source;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the schedules of a Kubernetes cluster. */
public final class KubernetesScanner extends Scanner {
  private static final WordSearch JSON_SIGNS = new WordSearch(List.of("\"kind\"", "/spec/"));

  public KubernetesScanner() {
    super(List.of(Kinds.PLATFORM), Kinds.WORDS);
  }

  @Override
  public List<Setting> settings() {
    return List.of(Kinds.CLUSTER_ZONE);
  }

  @Override
  public boolean claims(FilePath path) {
    String name = path.name();
    if (PathHints.hasSuffix(path)) {
      return name.contains(".yaml.") || name.contains(".yml.") || Chart.mayHold(path);
    }
    return (path.isYaml() || path.extension().equals("json"))
        ? !PathHints.isLockFile(path)
        : name.equals("kustomization");
  }

  /** Most JSON that speaks of schedules is large, and is data. */
  @Override
  public boolean confirms(FilePath path, FileBytes bytes) throws IOException {
    return !path.extension().equals("json")
        || path.toString().contains("templates/")
        || bytes.mayHold(JSON_SIGNS);
  }

  @Override
  public Document scan(Source source, Project project) {
    Harvest harvest = new Harvest();
    if (Chart.isTemplate(source, project)) {
      HelmTemplate.read(source, project, harvest);
    } else {
      ForeignValues.read(source, project, harvest);
      boolean hasObjects = ManifestFile.read(source, project, harvest);
      if (hasObjects || Kustomized.mayBePatch(source, project)) {
        Kustomized.around(source, project, harvest).readPatches(source);
      }
      if (hasObjects && Chart.leavesOut(source.path(), project)) {
        harvest.jobs().replaceAll(job -> job.withEnabled(false));
      }
    }
    return !harvest.jobs().isEmpty() && ChartFiles.isIgnored(project, source.path())
        ? unloaded(source, harvest.jobs())
        : harvest.document(source);
  }

  /** Nothing refuses what Helm never loads, so only its sound schedules are listed. */
  private static Document unloaded(Source source, List<Job> jobs) {
    return new Document(
        source,
        jobs.stream()
            .filter(job -> job.schedule().isPresent())
            .map(job -> job.withEnabled(false))
            .toList(),
        jobs.stream().<Fact>map(job -> new Superseded(job.trigger().place())).toList());
  }

  @Override
  public boolean recognises(Source source) {
    String text = source.text();
    boolean objects =
        Pattern.compile("(?m)^ *+(?:\\{ *+)?+\"?apiVersion\"?:").matcher(text).find()
            && text.contains("kind");
    return objects
        || ManifestText.schedulingParts(source).stream().anyMatch(ManifestText.Part::topLevel);
  }

  @Override
  public boolean takesValuesFrom(FilePath path) {
    String name = path.name();
    return path.isYaml()
        || (name.endsWith(".json") && name.contains("patch"))
        || (name.startsWith("_") && Chart.mayHold(path))
        || name.equals(".helmignore")
        || name.startsWith("kustomization");
  }
}
