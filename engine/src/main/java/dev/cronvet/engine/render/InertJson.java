package dev.cronvet.engine.render;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.util.JsonGeneratorDelegate;
import dev.cronvet.text.Inert;
import java.io.IOException;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Escapes more than JSON requires, so that a string does nothing in a terminal or a CI log. */
final class InertJson extends JsonGeneratorDelegate {
  InertJson(JsonGenerator json) {
    super(json, false);
  }

  @Override
  public void writeString(@Nullable String text) throws IOException {
    if (text == null || isPlain(text)) {
      super.writeString(text);
      return;
    }
    StringBuilder escaped = new StringBuilder("\"");
    for (char c : JsonStringEncoder.getInstance().quoteAsString(text)) {
      if (c == '[' || Inert.isControl(c)) {
        escaped.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        escaped.append(c);
      }
    }
    writeRawValue(escaped.append('"').toString());
  }

  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c > '~' ? Inert.isControl(c) : c == '#' && text.startsWith("##[", i)) {
        return false;
      }
    }
    return true;
  }
}
