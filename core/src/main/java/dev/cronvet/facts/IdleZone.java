package dev.cronvet.facts;

import dev.cronvet.model.Fact;
import dev.cronvet.text.Place;

/**
 * Of a document: a zone setting that does not move the schedules.
 *
 * @param setting such as {@code CRON_TZ}
 * @param scheduler the one that ignores it, such as "Debian cron"
 * @param schedulerKnown false if another, which honours it, may be the one in use
 * @param reachesCommand whether it may have been meant for the command, as {@code TZ} may
 */
public record IdleZone(
    Place place, String setting, String scheduler, boolean schedulerKnown, boolean reachesCommand)
    implements Fact {}
