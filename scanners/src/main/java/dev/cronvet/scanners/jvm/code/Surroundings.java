package dev.cronvet.scanners.jvm.code;

import dev.cronvet.text.Source;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a front end can see beyond the file at hand. The defaults see nothing, as in a compiler. */
public interface Surroundings {
  Surroundings NONE = new Surroundings() {};

  /** The initialiser of the constant that {@code name} refers to. */
  default Optional<Value> definition(Value.Name name) {
    return Optional.empty();
  }

  /** The file that declares a type. */
  default Optional<Source> sourceOf(Value.Name type) {
    return Optional.empty();
  }

  /** The attributes with their placeholders filled in, once for each environment that sets any. */
  default List<Variant> expand(Map<String, Outcome> templates, Conventions conventions) {
    Map<String, Outcome> attributes = new LinkedHashMap<>(templates);
    attributes.replaceAll(
        (name, template) ->
            template instanceof Outcome.Known known && Variant.isTemplate(known.text().value())
                ? new Outcome.Unknown(known.text().place(), "it comes from the configuration")
                : template);
    return List.of(new Variant("", attributes));
  }

  /** Whether Spring Boot's own scheduler is in use, and starts a virtual thread for each run. */
  default boolean schedulesOnVirtualThreads() {
    return false;
  }

  /** Whether the module's own build file names an artifact. */
  default boolean dependsOn(String artifact) {
    return false;
  }

  /** Whether the module's code has {@code @EnableAsync}. */
  default boolean enablesAsync() {
    return false;
  }
}
