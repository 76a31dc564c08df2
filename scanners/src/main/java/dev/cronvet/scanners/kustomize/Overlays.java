package dev.cronvet.scanners.kustomize;

import dev.cronvet.facts.ParseFailure;
import dev.cronvet.files.FilePath;
import dev.cronvet.files.PathHints;
import dev.cronvet.files.Project;
import dev.cronvet.syntax.data.Node;
import dev.cronvet.text.Literal;
import dev.cronvet.text.Place;
import dev.cronvet.text.Source;
import dev.cronvet.text.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What the project's kustomizations, and Flux's, make of its objects. It is only read once made.
 */
public final class Overlays {
  private static final Pattern ENVIRONMENTS =
      Pattern.compile("\\b(?:overlays?|envs?|environments|clusters)\\b");
  private static final Pattern SHARED = Pattern.compile("base|common|shared|default|template");

  /** Which objects are worth building. */
  public interface Interest {
    /** The documents of a file that may be one. */
    List<Span> partsOf(Source source);

    boolean schedules(Node object);

    /** Whether a patch of this text may set a schedule. */
    boolean maySchedule(String patch);
  }

  /**
   * An object as one environment gets it.
   *
   * @param entry where the environment asks for it
   * @param changers the files that have changed it on its way
   * @param affixes how many characters of its name are prefixes and suffixes
   * @param open whether something outside the project may change it further
   * @param unquoted the entries whose values break the YAML once Flux has substituted them
   */
  public record Built(
      Node object,
      String environment,
      Place entry,
      Set<String> changers,
      int affixes,
      boolean open,
      List<Node.Entry> unquoted) {}

  /**
   * A patch that changes no object of the project.
   *
   * @param path the file that holds its text
   * @param object the part of an object that it sets
   * @param mayApply whether its kustomization has objects from elsewhere
   */
  public record Stray(
      String path, Node object, Node target, String environment, boolean mayApply) {}

  private record Output(Resource resource, Release release) {}

  private final Inputs inputs;
  private final Map<String, List<Output>> outputs = new HashMap<>();
  private final Map<String, List<Resource>> deleted = new HashMap<>();
  private final Map<String, List<Stray>> strays;
  private final boolean finished;

  /** All of the project's. */
  public static Overlays of(Project project, Interest interest) {
    return new Overlays(project, interest, Layout.of(project).byDirectory().values());
  }

  /** Those that bear on one file. They are kept, so every caller has the same interest. */
  public static Overlays around(String path, Project project, Interest interest) {
    int family = Families.of(project, interest).holding(path);
    // The families are asked for again inside, so that in an editor the value goes when they do.
    return project.shared(
        Overlays.class,
        "family " + family,
        () -> new Overlays(project, interest, Families.of(project, interest).members(family)));
  }

  private Overlays(Project project, Interest interest, Collection<Kustomization> built) {
    inputs = new Inputs(project, interest, built);
    Builder builder = new Builder(inputs);
    List<Release> releases = new ArrayList<>();
    Flux flux = new Flux(inputs, builder, releases);
    List<Kustomization> components = new ArrayList<>();
    for (Kustomization top : tops(built, builder)) {
      if (top.isComponent()) {
        components.add(top);
      } else {
        releases.add(Release.of(top, builder));
        flux.deployAll(
            builder.of(top.directory()).resources, top.directory(), List.of(), List.of());
      }
    }
    flux.deployTheRest();
    // Only now is it known which components Flux uses.
    components.removeIf(one -> builder.included.contains(one.directory()));
    components.forEach(unused -> releases.add(Release.of(unused, builder)));
    strays = builder.strays().stream().collect(Collectors.groupingBy(Stray::path));
    finished = builder.spend(0);
    if (finished) {
      for (Release release : releases) {
        for (Resource one : release.build().resources) {
          outputs
              .computeIfAbsent(key(one.written), any -> new ArrayList<>())
              .add(new Output(one, release));
        }
      }
      deleted.putAll(
          builder.deleted.stream().collect(Collectors.groupingBy(one -> key(one.written))));
    }
  }

  /** The kustomizations that are built for their own sake. */
  private static List<Kustomization> tops(Collection<Kustomization> built, Builder builder) {
    Set<String> bases = new HashSet<>(builder.included);
    for (Kustomization user : built) {
      for (Node entry : user.items("resources", "bases", "components", "transformers")) {
        if (!standsAlone(user.pathOf(entry), user.directory())) {
          bases.add(user.pathOf(entry));
        }
      }
    }
    return built.stream().filter(one -> !bases.contains(one.directory())).toList();
  }

  /** What a test builds on is still deployed, and so is an environment that another extends. */
  private static boolean standsAlone(String used, String user) {
    String parent = FilePath.parentOf(used);
    if (SHARED.matcher(FilePath.nameOf(used)).find()) {
      return false;
    }
    // Among environments, `test` is one of them.
    return ENVIRONMENTS.matcher(user).find()
        ? parent.equals(FilePath.parentOf(user))
            && ENVIRONMENTS.matcher(FilePath.nameOf(parent)).matches()
        : PathHints.isTest(user + "/") && !PathHints.isTest(used + "/");
  }

  private String key(Node written) {
    return inputs.texts.identity(written);
  }

  /** False if they were too many to build, so that none reaches any object. */
  public boolean areBuilt() {
    return finished;
  }

  public boolean exist() {
    return !inputs.byDirectory.isEmpty();
  }

  /** Whether a kustomization lies in the file's directory or one above it. */
  public boolean surround(String path) {
    return FilePath.above(path).stream().anyMatch(inputs.byDirectory::containsKey);
  }

  public boolean isPatch(String path) {
    return inputs.patchFiles.contains(path);
  }

  /** Whether some overlay builds the object, or deletes it. */
  public boolean reach(Node written) {
    return outputs.containsKey(key(written)) || deleted.containsKey(key(written));
  }

  public List<Built> buildsOf(Node written) {
    List<Output> all = outputs.getOrDefault(key(written), List.of());
    Function<Release, String> namer =
        Release.namer(all.stream().map(Output::release).toList(), written);
    return all.stream()
        .map(
            one ->
                new Built(
                    one.resource.object,
                    namer.apply(one.release),
                    inputs.texts.start(one.release.entry()),
                    one.resource.changers(),
                    one.resource.affixes,
                    one.release.build().open,
                    one.release.unquoted().getOrDefault(one.resource, List.of())))
        .toList();
  }

  /** Each form that the object has had on its way to some overlay. */
  public List<Node> stagesOf(Node written) {
    List<Resource> ends = new ArrayList<>(deleted.getOrDefault(key(written), List.of()));
    outputs.getOrDefault(key(written), List.of()).forEach(one -> ends.add(one.resource));
    Set<Resource> stages = new LinkedHashSet<>();
    for (Resource end : ends) {
      for (Resource one = end; one != null && !stages.contains(one); one = one.before) {
        stages.add(one);
      }
    }
    return stages.stream().map(one -> one.object).toList();
  }

  public List<Stray> straysIn(String path) {
    return strays.getOrDefault(path, List.of());
  }

  /** Why the file's inline patches that may set a schedule do not parse. */
  public List<ParseFailure> brokenPatchesIn(String path) {
    return inputs.brokenPatches.getOrDefault(path, List.of());
  }

  /** A value of a built object, placed where it is really written. */
  public Literal origin(Literal parsed) {
    return inputs.texts.origin(parsed);
  }
}
