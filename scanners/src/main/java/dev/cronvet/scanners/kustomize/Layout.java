package dev.cronvet.scanners.kustomize;

import dev.cronvet.files.FilePath;
import dev.cronvet.files.Project;
import dev.cronvet.syntax.data.Node;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Where a project's kustomizations lie, and Flux's. */
record Layout(Map<String, Kustomization> byDirectory, List<String> fluxFiles) {
  static Layout of(Project project) {
    return project.shared(Layout.class, "", () -> search(project));
  }

  private static Layout search(Project project) {
    Map<String, Kustomization> byDirectory = new TreeMap<>();
    for (String path : project.under("")) {
      if (Kustomization.isFile(path)) {
        String directory = FilePath.parentOf(path);
        Inputs.documents(project, path).stream()
            .filter(root -> root instanceof Node.Mapping && !Flux.isKustomization(root))
            .forEach(
                root -> byDirectory.putIfAbsent(directory, new Kustomization(directory, root)));
      }
    }
    return new Layout(byDirectory, Flux.filesIn(project));
  }
}
