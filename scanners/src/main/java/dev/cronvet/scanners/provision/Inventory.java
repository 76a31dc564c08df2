package dev.cronvet.scanners.provision;

import dev.cronvet.files.FilePath;
import dev.cronvet.files.Project;
import dev.cronvet.files.WordSearch;
import dev.cronvet.syntax.data.DataFile;
import dev.cronvet.syntax.data.Node;
import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a project sets Ansible's variables outside its roles. Built once, when one is needed. */
final class Inventory {
  private static final Pattern VARS =
      Pattern.compile("(?:(.*)/)?(group|host)_vars/([^/]+?)(?:\\.ya?ml|\\.json|/.*)?");
  private static final Pattern ROLE = Pattern.compile("(?:(.*)/)?(?:tasks|handlers)/.*");
  private static final WordSearch WORDS =
      new WordSearch(List.of("hosts:", "_role", "set_fact", "_tasks", "include:", "dependencies:"));

  /** The variables of one group or host, in the inventory in {@code directory}. */
  record Group(String directory, String name, List<Node> files) {
    String label() {
      return FilePath.resolve(
          Estates.of(directory).equals(directory) ? "" : FilePath.nameOf(directory), name);
    }
  }

  /** A play or a task that runs a role, and the maps of variables that it hands over. */
  record Use(Node play, List<Node> parameters) {}

  private final Map<String, Estates<Group>> groupsByVariable = new HashMap<>();
  private final Map<String, Group> groups = new HashMap<>();
  private final Map<String, Estates<Use>> usesByRole = new HashMap<>();
  private final Set<List<String>> computed = new HashSet<>();

  private Inventory(Project project) {
    for (String path : project.under("")) {
      Matcher vars = VARS.matcher(path);
      if (ProvisionScanner.isTest(path)) {
        continue;
      }
      if (path.contains("_vars/") && vars.matches()) {
        String directory = Objects.toString(vars.group(1), "");
        Group group =
            groups.computeIfAbsent(
                directory + "/" + vars.group(3),
                key -> new Group(directory, vars.group(3), new ArrayList<>()));
        Node file = read(project, path);
        group.files.add(0, file);
        file.entries()
            .forEach(
                entry ->
                    groupsByVariable
                        .computeIfAbsent(entry.key().value(), key -> new Estates<>())
                        .add(directory, group));
      } else if (new FilePath(path).isYaml()) {
        project.readIfHolding(path, WORDS).ifPresent(this::index);
      }
    }
  }

  static Inventory of(Project project) {
    return project.shared(Inventory.class, "", () -> new Inventory(project));
  }

  /** The variables in a file: none if it is missing or encrypted, and unknown if it is broken. */
  static Node read(Project project, String path) {
    if (FilePath.nameOf(path).startsWith(".") || path.endsWith("~") || !project.has(path)) {
      return new Node.Absent(Source.of(path, "").place(0, 0));
    }
    Source file = project.read(path).orElse(null);
    return file == null || DataFile.read(file).failure().isPresent()
        ? Gap.UNKNOWN.at((file == null ? Source.of(path, "") : file).place(0, 0))
        : DataFile.read(file).root(file);
  }

  /** The folder of the role that a file of tasks belongs to. */
  static Optional<String> roleOf(String path) {
    Matcher role = ROLE.matcher(path);
    return role.matches() ? Optional.of(Objects.toString(role.group(1), "")) : Optional.empty();
  }

  private void index(Source file) {
    if (new FilePath(file.path()).isIn("meta")) {
      Node meta = DataFile.read(file).root(file);
      meta.get("dependencies")
          .items()
          .forEach(role -> use(role, new Use(meta.get("hosts"), List.of(role, role.get("vars")))));
    }
    if (!AnsibleTasks.isList(file)) {
      return;
    }
    String owner = roleOf(file.path()).orElse(file.path());
    for (Task task : Task.in(DataFile.read(file))) {
      Node node = task.node();
      node.get("roles")
          .items()
          .forEach(role -> use(role, new Use(task.play(), List.of(role, role.get("vars")))));
      List<String> names =
          new ArrayList<>(
              List.of(
                  node.get("register").text(), node.get("loop_control").get("loop_var").text()));
      task.call("set_fact").ifPresent(call -> names.addAll(Task.arguments(call.value()).keySet()));
      for (String verb : List.of("include", "include_tasks", "import_tasks")) {
        task.call(verb)
            .ifPresent(
                call -> {
                  names.addAll(Task.arguments(node.get("vars")).keySet());
                  names.addAll(Task.arguments(call.value()).keySet());
                });
      }
      names.forEach(name -> computed.add(List.of(owner, name)));
      task.call("include_role")
          .or(() -> task.call("import_role"))
          .map(call -> Task.arguments(call.value()).get("name"))
          .ifPresent(
              name ->
                  use(
                      name.value(),
                      new Use(
                          task.play(),
                          task.scopes().stream().map(scope -> scope.get("vars")).toList())));
    }
  }

  private void use(Node role, Use use) {
    String name =
        role.get("role").hasValue()
            ? role.get("role").text()
            : role.get("name").text() + role.text();
    usesByRole
        .computeIfAbsent(FilePath.nameOf(name), key -> new Estates<>())
        .add(FilePath.parentOf(use.play.place().path()), use);
  }

  List<Use> uses(String role) {
    return List.copyOf(
        usesByRole.getOrDefault(FilePath.nameOf(role), new Estates<>()).relatedTo(role));
  }

  /** Whether a task of this role or file gives the variable a value while it runs. */
  boolean isComputed(String owner, String variable) {
    return computed.contains(List.of(owner, variable));
  }

  /** The groups and hosts that set any of these variables for the tasks in {@code directory}. */
  List<Group> setting(Set<String> variables, String directory) {
    Map<String, Group> found = new TreeMap<>();
    for (String variable : variables) {
      for (Group group :
          groupsByVariable.getOrDefault(variable, new Estates<>()).relatedTo(directory)) {
        found.put(group.directory + "/" + group.name, group);
      }
    }
    return List.copyOf(found.values());
  }

  /** A group's files, over those of the play's own group and of {@code all}. */
  List<Node> layers(Group group, String hosts) {
    List<Node> layers = new ArrayList<>(group.name.equals("all") ? List.of() : group.files);
    for (String name : List.of(hosts, "all")) {
      for (String directory : List.of(Estates.of(group.directory), group.directory)) {
        Optional.ofNullable(groups.get(directory + "/" + name))
            .ifPresent(wider -> layers.addAll(wider.files));
      }
    }
    return layers;
  }
}
