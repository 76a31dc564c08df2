package dev.cronvet.scanners.tree;

import dev.cronvet.facts.ParseFailure;
import java.util.List;
import java.util.Optional;

/**
 * A parsed data file.
 *
 * @param documents those that were read; only YAML has several, and some may precede a failure
 */
public record Tree(List<Node> documents, Optional<ParseFailure> failure) {}
