package dev.cronvet.facts.crontab;

import dev.cronvet.model.Fact;
import java.util.List;

/**
 * Of a document: cron finds it by listing a directory.
 *
 * @param directory such as {@code cron.d} or {@code cron.daily}
 * @param name what the file is called there
 * @param certain false if it may yet be renamed on its way there
 */
public record DropIn(String directory, String name, boolean certain, List<Flavour> flavours)
    implements Fact {}
