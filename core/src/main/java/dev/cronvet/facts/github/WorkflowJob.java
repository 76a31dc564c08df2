package dev.cronvet.facts.github;

import dev.cronvet.model.Fact;
import dev.cronvet.text.Place;
import java.util.List;

/**
 * Of a document: one entry under {@code jobs}.
 *
 * @param id in lower case, as are the ids that it needs
 * @param place its {@code if}, or its id if it has none
 * @param condition true if it has no {@code if}
 * @param outlivesNeeds whether a status function may let it run after a needed job was skipped
 */
public record WorkflowJob(
    String id, Place place, Condition condition, List<String> needs, boolean outlivesNeeds)
    implements Fact {}
