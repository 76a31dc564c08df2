package dev.cronvet.facts;

import dev.cronvet.model.Fact;
import dev.cronvet.text.Literal;
import java.util.List;

/**
 * Of a document: a key that the platform does not allow where it stands.
 *
 * @param consequence a clause such as "Vercel refuses the deployment"
 */
public record ForeignKey(Literal key, List<String> allowed, String consequence) implements Fact {}
