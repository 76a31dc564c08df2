package dev.cronvet.facts.spring;

import dev.cronvet.model.Fact;
import dev.cronvet.text.Place;
import java.util.List;

/**
 * Of a job: how its {@code @Scheduled} annotation and the method under it are written.
 *
 * @param triggers the attributes that certainly set a trigger, such as {@code cron}
 * @param initialDelays those that certainly set a first delay
 * @param blanks those whose value comes to the empty string, which counts as absent
 * @param settled false if some attribute has a value that the files do not give
 */
public record ScheduledMethod(
    Place annotation,
    boolean takesParameters,
    List<String> triggers,
    List<String> initialDelays,
    List<String> blanks,
    boolean settled)
    implements Fact {}
