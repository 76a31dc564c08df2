package dev.cronvet.cli;

import dev.cronvet.convert.Conversion;
import dev.cronvet.engine.render.JsonOutput;
import dev.cronvet.text.Inert;
import java.io.IOException;
import java.util.List;

/** Carries an expression into another dialect. */
final class ConvertCommand implements Subcommand {
  private final Usage usage =
      new Usage(
          "EXPR",
          "Write an expression in another dialect, if the run times can be exactly the same.");
  private final Flag from = usage.flag("--from", "DIALECT", "The dialect that it is in. Required.");
  private final Flag to = usage.flag("--to", "DIALECT", "The dialect to write. Required.");
  private final Flag format = usage.format();

  @Override
  public Usage usage() {
    return usage;
  }

  @Override
  public int run(Console console) throws IOException {
    Conversion conversion =
        Conversion.of(
            FlagValues.dialect(from.required())
                .read(usage.onlyOperand("one expression, in quotes")),
            FlagValues.dialect(to.required()));
    String converted = conversion instanceof Conversion.Exact exact ? exact.expression() : null;
    List<String> clauses =
        conversion instanceof Conversion.Exact exact
            ? exact.remarks()
            : ((Conversion.Impossible) conversion).reasons();
    if (format.choice(Format.TEXT) == Format.JSON) {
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
