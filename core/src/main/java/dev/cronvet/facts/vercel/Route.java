package dev.cronvet.facts.vercel;

import dev.cronvet.model.Fact;
import dev.cronvet.text.Literal;
import dev.cronvet.text.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Of a job: what its request reaches, where the sources leave no doubt.
 *
 * @param method the one that Vercel calls it with
 * @param handler where the route says what it answers, or null if no route has this path
 * @param methods those that the route answers
 */
public record Route(Literal path, String method, @Nullable Place handler, List<String> methods)
    implements Fact {}
