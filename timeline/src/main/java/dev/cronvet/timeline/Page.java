package dev.cronvet.timeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cronvet.model.Finding;
import dev.cronvet.model.Job;
import dev.cronvet.text.Resources;
import java.io.IOException;
import java.io.Writer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.ZoneId;
import java.util.Base64;
import java.util.List;

/**
 * One self-contained HTML page of the runs in a window. Text from users' files reaches it only as
 * JSON data, and its policy allows no style or script but its own.
 *
 * @param jobs also those that have no track, so that no row is given their findings
 * @param zone the zone that it opens in
 */
public record Page(
    List<Track> tracks,
    List<Job> jobs,
    Window window,
    ZoneId zone,
    List<Finding> findings,
    List<String> warnings) {

  /** They share one scope, and each comes after those that it needs as it loads. */
  private static final List<String> SCRIPTS =
      List.of(
          "dom",
          "clock",
          "runs",
          "load",
          "state",
          "axis",
          "findings",
          "marks",
          "details",
          "rows",
          "overview",
          "zoom",
          "controls",
          "main");

  public void write(Writer out) throws IOException {
    String style = resource("page.css");
    StringBuilder joined = new StringBuilder("\"use strict\";\n");
    for (String name : SCRIPTS) {
      joined.append('\n').append(resource(name + ".js"));
    }
    String script = joined.toString();
    // The data goes in last, so that no text in it is taken for a placeholder.
    out.write(
        resource("page.html")
            .replace("{{style-hash}}", hash(style))
            .replace("{{script-hash}}", hash(script))
            .replace("{{style}}", style)
            .replace("{{script}}", script)
            .replace("{{data}}", PageData.json(this).replace("<", "\\u003c")));
  }

  // A browser hashes the text after it has turned CRLF into LF.
  private static String resource(String name) {
    return Resources.text(Page.class, "page/" + name).replace("\r\n", "\n");
  }

  private static String hash(String text) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return Base64.getEncoder().encodeToString(digest);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-256", e);
    }
  }
}
