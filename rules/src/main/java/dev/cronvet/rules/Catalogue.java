package dev.cronvet.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.cronvet.model.RuleInfo;
import dev.cronvet.text.BadInput;
import dev.cronvet.text.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Every rule, and its page. */
public final class Catalogue {
  private static final List<Rule> RULES = register();

  private Catalogue() {}

  private static List<Rule> register() {
    List<Rule> all = new ArrayList<>();
    all.addAll(ExpressionRules.ALL);
    all.addAll(CommentRules.ALL);
    all.addAll(HostedRules.ALL);
    all.addAll(ClusterRules.ALL);
    all.addAll(JvmRules.ALL);
    all.addAll(HostRules.ALL);
    all.add(new UnusedSuppression());
    return List.copyOf(all);
  }

  static List<Rule> rules() {
    return RULES;
  }

  /** Every rule by id, in the manual's order. */
  public static Map<String, RuleInfo> entries() {
    Map<String, RuleInfo> entries = new LinkedHashMap<>();
    for (Rule rule : RULES) {
      entries.put(rule.info().id(), rule.info());
    }
    return entries;
  }

  /** The rule that a user named. An unknown id is bad input. */
  public static RuleInfo require(String id) {
    RuleInfo rule = entries().get(id);
    if (rule == null) {
      throw new BadInput(Spelling.unknown("rule", id, entries().keySet()));
    }
    return rule;
  }

  /** The rule's page of the manual, in Markdown. */
  public static String page(RuleInfo rule) {
    try (InputStream page = Catalogue.class.getResourceAsStream("pages/" + rule.id() + ".md")) {
      return new String(requireNonNull(page, rule.id() + " has no page").readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
