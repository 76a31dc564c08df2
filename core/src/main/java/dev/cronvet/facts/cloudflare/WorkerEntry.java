package dev.cronvet.facts.cloudflare;

import dev.cronvet.model.Fact;
import dev.cronvet.text.Place;

/**
 * Of a document: a Worker with Cron Triggers, all of whose handlers can be seen.
 *
 * @param trigger the first of them
 * @param handlers where the Worker's entry module declares its handlers
 */
public record WorkerEntry(Place trigger, Place handlers, boolean handlesScheduled)
    implements Fact {}
