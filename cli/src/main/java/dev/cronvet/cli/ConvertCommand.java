package dev.cronvet.cli;

import dev.cronvet.convert.Conversion;
import dev.cronvet.engine.render.JsonOutput;
import dev.cronvet.text.Inert;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Write an expression in another dialect, if the run times can be exactly the same.",
    sortOptions = false)
final class ConvertCommand implements Subcommand {
  @Parameters(paramLabel = "EXPR", description = "The expression, in quotes.")
  String expression = "";

  @Option(
      names = "--from",
      paramLabel = "DIALECT",
      required = true,
      description = "The dialect that it is in.")
  String from = "";

  @Option(
      names = "--to",
      paramLabel = "DIALECT",
      required = true,
      description = "The dialect to write.")
  String to = "";

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
  Format format = Format.TEXT;

  @Override
  public int run(Console console) throws IOException {
    Conversion conversion = Conversion.of(Flags.dialect(from).read(expression), Flags.dialect(to));
    String converted = conversion instanceof Conversion.Exact exact ? exact.expression() : null;
    List<String> clauses =
        conversion instanceof Conversion.Exact exact
            ? exact.remarks()
            : ((Conversion.Impossible) conversion).reasons();
    if (format == Format.JSON) {
      JsonOutput.document(
          console.out,
          json -> {
            json.writeBooleanField("exact", converted != null);
            json.writeStringField("expression", converted);
            JsonOutput.strings(json, converted != null ? "remarks" : "reasons", clauses);
          });
    } else {
      console.out.append(converted == null ? "" : Inert.text(converted) + "\n").flush();
      for (String clause : clauses) {
        console.say((converted == null ? "no exact conversion: " : "note: ") + clause);
      }
    }
    return converted == null ? Exit.FINDINGS : Exit.FINE;
  }
}
