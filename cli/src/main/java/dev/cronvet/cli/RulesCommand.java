package dev.cronvet.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronvet.engine.render.JsonOutput;
import dev.cronvet.model.RuleInfo;
import dev.cronvet.rules.Catalogue;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "List the rules, or show one rule's page.", sortOptions = false)
final class RulesCommand implements Subcommand {
  @Parameters(paramLabel = "ID", arity = "0..1", description = "A rule, such as never-fires.")
  @Nullable String id;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
  Format format = Format.TEXT;

  @Override
  public int run(Console console) throws IOException {
    List<RuleInfo> rules =
        id == null ? List.copyOf(Catalogue.entries().values()) : List.of(Catalogue.require(id));
    if (format == Format.JSON) {
      JsonOutput.document(console.out, json -> write(rules, json));
    } else if (id != null) {
      console.out.write(Catalogue.page(rules.get(0)));
    } else {
      Table table = new Table("RULE", "UP TO", "FINDS");
      for (RuleInfo rule : rules) {
        table.add(rule.id(), rule.optIn() ? "off" : rule.severity().label(), rule.summary());
      }
      table.write(console.out);
    }
    return Exit.FINE;
  }

  private void write(List<RuleInfo> rules, JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("rules");
    for (RuleInfo rule : rules) {
      json.writeStartObject();
      json.writeStringField("id", rule.id());
      json.writeStringField("severity", rule.severity().label());
      json.writeBooleanField("enabled", !rule.optIn());
      json.writeStringField("summary", rule.summary());
      if (id != null) {
        json.writeStringField("page", Catalogue.page(rule));
      }
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
