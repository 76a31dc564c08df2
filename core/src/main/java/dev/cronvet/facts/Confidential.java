package dev.cronvet.facts;

import dev.cronvet.model.Fact;
import dev.cronvet.text.Span;
import java.util.List;

/** Of a document: the parts that may hold a password, which reports show only where they must. */
public record Confidential(List<Span> spans) implements Fact {}
