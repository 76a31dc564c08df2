package dev.cronvet.scanners.node;

import dev.cronvet.facts.RegisteredTwice;
import dev.cronvet.facts.Unstarted;
import dev.cronvet.files.FilePath;
import dev.cronvet.files.PathHints;
import dev.cronvet.files.Project;
import dev.cronvet.files.WordSearch;
import dev.cronvet.model.Fact;
import dev.cronvet.scanners.calls.Surroundings;
import dev.cronvet.scanners.code.ScriptModules;
import dev.cronvet.syntax.code.Call;
import dev.cronvet.syntax.code.Declaration;
import dev.cronvet.syntax.code.Value;
import dev.cronvet.text.Place;
import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * Finds the classes whose jobs a NestJS application sets up twice, or not at all. It follows only
 * what modules list plainly, and only names that one module bears, so that two applications are
 * never taken for one.
 */
final class NestModules {
  /** Bounds the walks, of which there is one for each application. */
  private static final int MOST_ROOTS = 200;

  private static final WordSearch SETUP = new WordSearch(List.of("schedulemodule", "nestfactory"));
  private static final Pattern FOR_ROOT =
      Pattern.compile("\\bScheduleModule\\s*+(?:\\.\\s*+(?:forRoot|register)|as\\b|\\[)");

  private record Listing(List<Value> imports, List<Value> providers) {}

  private record Twice(RegisteredTwice fact, boolean isForRoot) {}

  /** By the file that holds the module. */
  private final Map<String, Listing> modules = new TreeMap<>();

  /** By a class's file and name. */
  private final Map<String, Twice> found = new HashMap<>();

  /** By a class's file and name, those of applications that call no {@code forRoot}. */
  private final Map<String, Unstarted> idle = new HashMap<>();

  private final Project project;

  private NestModules(Project project, Surroundings around) {
    this.project = project;
    for (String path : project.under("")) {
      if (path.endsWith("module.ts")
          && !PathHints.isTest(path)
          && !PathHints.isVendored(new FilePath(path))) {
        project
            .read(path)
            .flatMap(around::codeOf)
            .map(code -> code.annotations("@nestjs/common.Module"))
            .filter(all -> all.size() == 1)
            .map(all -> new Given(all.get(0).arguments().only(), around))
            .ifPresent(
                module ->
                    modules.put(
                        path, new Listing(listed(module, "imports"), listed(module, "providers"))));
      }
    }
    Set<String> roots = new TreeSet<>(modules.keySet());
    modules
        .values()
        .forEach(module -> module.imports.forEach(name -> fileOf(name).ifPresent(roots::remove)));
    roots.stream().limit(MOST_ROOTS).forEach(this::walk);
    if (!idle.isEmpty() && !showsWholeSetup()) {
      idle.clear();
    }
  }

  /** Whether the project starts an application, and none of its files may set scheduling up. */
  private boolean showsWholeSetup() {
    boolean starts = false;
    for (String path : project.under("")) {
      FilePath name = new FilePath(path);
      if (name.extension().matches("[cm]?[jt]s")
          && !PathHints.isTest(path)
          && !PathHints.isVendored(name)) {
        String text = project.readIfHolding(path, SETUP).map(Source::text).orElse("");
        if (FOR_ROOT.matcher(text).find()) {
          return false;
        }
        starts |= text.contains("NestFactory.create");
      }
    }
    return starts;
  }

  /** What is wrong with the way that the method's class is set up. */
  static Optional<Fact> fault(Declaration method, Requests file) {
    String key = method.place().source().path() + " " + method.name().replaceFirst("\\..*", "");
    int major = file.major("@nestjs/core");
    return file.around()
        .project()
        .map(
            project ->
                project.shared(
                    NestModules.class, "", () -> new NestModules(project, file.around())))
        .map(
            all -> {
              Twice twice = all.found.get(key);
              // Until 11, equal calls of `forRoot` gave one module.
              return twice != null
                      && (!twice.isForRoot || (major >= 11 && major < Integer.MAX_VALUE))
                  ? twice.fact
                  : all.idle.get(key);
            });
  }

  private static List<Value> listed(Given module, String key) {
    return module.get(key).each().stream().flatMap(item -> item.value().stream()).toList();
  }

  private Optional<String> fileOf(Value type) {
    return type instanceof Value.Name name
        ? ScriptModules.locate(project, name.outermost(), name.place().source().path())
            .map(ScriptModules.Export::path)
        : Optional.empty();
  }

  private void walk(String root) {
    List<String> reached = new ArrayList<>(List.of(root));
    Set<String> seen = new HashSet<>(reached);
    List<Place> forRoots = new ArrayList<>();
    Map<String, List<Place>> providers = new HashMap<>();
    boolean foreign = false;
    for (int i = 0; i < reached.size(); i++) {
      Listing module = modules.getOrDefault(reached.get(i), new Listing(List.of(), List.of()));
      for (Value imported : module.imports) {
        fileOf(imported).filter(seen::add).ifPresent(reached::add);
        Value type = imported instanceof Call call ? call.callee() : imported;
        foreign |=
            fileOf(type).isEmpty()
                && !(type instanceof Value.Name name && name.outermost().startsWith("@nestjs/"));
        if (imported instanceof Call call
            && call.callee().is("@nestjs/schedule.ScheduleModule.forRoot")
            && call.arguments().positional().isEmpty()) {
          forRoots.add(call.place());
        }
      }
      Map<String, Place> own = new HashMap<>();
      for (Value provider : module.providers) {
        fileOf(provider)
            .ifPresent(
                path -> own.put(path + " " + ((Value.Name) provider).simple(), provider.place()));
      }
      own.forEach(
          (type, place) -> providers.computeIfAbsent(type, absent -> new ArrayList<>()).add(place));
    }
    // A module from another package may call it.
    Unstarted unstarted =
        new Unstarted(
            Optional.empty(),
            "never runs, because no module calls `ScheduleModule.forRoot()`",
            "add `ScheduleModule.forRoot()` to the `imports` of the root module",
            !foreign);
    providers.forEach(
        (type, places) -> {
          if (forRoots.isEmpty()) {
            idle.merge(type, unstarted, (one, other) -> one.certain() ? other : one);
          }
          if (places.size() > 1 && !forRoots.isEmpty()) {
            found.put(
                type,
                new Twice(
                    new RegisteredTwice(
                        places.get(0),
                        places.get(1),
                        "two modules list its class in `providers`",
                        "list the class in one module, export it there, and import that module in the other"),
                    false));
          } else if (forRoots.size() > 1) {
            found.putIfAbsent(
                type,
                new Twice(
                    new RegisteredTwice(
                        forRoots.get(0),
                        forRoots.get(1),
                        "two modules call `ScheduleModule.forRoot()`",
                        "call it only in the root module"),
                    true));
          }
        });
  }
}
