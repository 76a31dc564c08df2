package dev.cronvet.sarif;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronvet.text.Inert;
import java.io.IOException;

/** Text as a SARIF log holds it. */
final class Messages {
  private Messages() {}

  static void write(JsonGenerator json, String field, String text) throws IOException {
    json.writeObjectFieldStart(field);
    json.writeStringField("text", text);
    json.writeEndObject();
  }

  /** In a SARIF message, brackets make links and braces make placeholders. */
  static String plain(String text) {
    return Inert.text(text)
        .replace("\\", "\\\\")
        .replace("[", "\\[")
        .replace("]", "\\]")
        .replace("{", "{{")
        .replace("}", "}}");
  }
}
