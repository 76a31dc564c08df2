package dev.cronvet.timeline;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronvet.model.Finding;
import dev.cronvet.model.Job;
import dev.cronvet.text.Inert;
import dev.cronvet.text.Place;
import dev.cronvet.words.Language;
import dev.cronvet.words.Words;
import java.io.IOException;
import java.io.StringWriter;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the page's script draws, as JSON. Times are epoch seconds. */
final class PageData {
  private static final int MARKED_CLOCK_CHANGES = 40;

  private final Page page;
  private final JsonGenerator json;

  private PageData(Page page, JsonGenerator json) {
    this.page = page;
    this.json = json;
  }

  static String json(Page page) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      new PageData(page, json).write();
    }
    return text.toString();
  }

  private void write() throws IOException {
    Chart chart = new Chart(page.tracks(), page.window());
    json.writeStartObject();
    json.writeNumberField("from", page.window().from());
    json.writeNumberField("to", page.window().to());
    json.writeFieldName("load");
    json.writeArray(chart.load, 0, chart.load.length);
    zones();
    jobs(chart);
    json.writeArrayFieldStart("piles");
    for (Chart.Pile pile : chart.piles()) {
      json.writeStartObject();
      json.writeNumberField("at", pile.minute());
      json.writeNumberField("jobs", pile.jobs());
      bits("rows", pile.tracks());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeArrayFieldStart("warnings");
    for (String warning : page.warnings()) {
      json.writeString(Inert.text(warning));
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  /** The zone that the page opens in comes first. */
  private void zones() throws IOException {
    Map<String, ZoneId> zones = new LinkedHashMap<>();
    zones.put(name(page.zone()), page.zone());
    zones.putIfAbsent("UTC", ZoneOffset.UTC);
    page.tracks().forEach(track -> zones.putIfAbsent(name(track.zone()), track.zone()));
    json.writeArrayFieldStart("zones");
    for (Map.Entry<String, ZoneId> zone : zones.entrySet()) {
      json.writeStartObject();
      json.writeStringField("name", zone.getKey());
      json.writeArrayFieldStart("changes");
      Instant after = Instant.ofEpochSecond(page.window().from() - 1);
      for (int i = 0; i < MARKED_CLOCK_CHANGES; i++) {
        ZoneOffsetTransition change = zone.getValue().getRules().nextTransition(after);
        if (change == null || change.toEpochSecond() >= page.window().to()) {
          break;
        }
        json.writeStartObject();
        json.writeNumberField("at", change.toEpochSecond());
        json.writeNumberField("minutes", change.getDuration().toMinutes());
        json.writeEndObject();
        after = change.getInstant();
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void jobs(Chart chart) throws IOException {
    Map<String, List<Finding>> findings = new LinkedHashMap<>();
    for (Finding finding : page.findings()) {
      Job job = finding.job();
      String key = job == null ? key(finding.place()) : key(job);
      findings.computeIfAbsent(key, unused -> new ArrayList<>()).add(finding);
    }
    Set<String> shown = new HashSet<>();
    json.writeArrayFieldStart("jobs");
    for (int i = 0; i < chart.rows.size(); i++) {
      Track track = page.tracks().get(i);
      json.writeStartObject();
      describe(track);
      runs(chart.rows.get(i));
      findings(findings.getOrDefault(key(track.job()), List.of()));
      shown.add(key(track.job()));
      json.writeEndObject();
    }
    json.writeEndArray();
    findings.keySet().removeAll(shown);
    findings(findings.values().stream().flatMap(List::stream).toList());
  }

  private void describe(Track track) throws IOException {
    text("title", track.title());
    text("place", track.place());
    text("platform", track.job().platform().title());
    text("expression", track.schedule().text().strip());
    text("words", Words.describe(track.job().cron().orElseThrow().reading(), Language.EN));
    text("zone", name(track.zone()));
    json.writeBooleanField("zoneAssumed", track.assumesZone());
  }

  private void runs(Chart.Row row) throws IOException {
    json.writeNumberField("count", row.count);
    bits("columns", row.columns);
    json.writeArrayFieldStart("runs");
    for (Chart.Listed listed : row.listed) {
      json.writeStartObject();
      json.writeNumberField("at", listed.run());
      List<String> notes = listed.annotations().stream().map(Annotation::message).toList();
      text("note", String.join("; ", notes));
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void findings(List<Finding> findings) throws IOException {
    json.writeArrayFieldStart("findings");
    for (Finding finding : findings) {
      json.writeStartObject();
      text("severity", finding.severity().label());
      text("rule", finding.rule().id());
      text("place", finding.place().shownLine());
      text("message", finding.message());
      text("help", finding.help());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void text(String field, String text) throws IOException {
    json.writeStringField(field, Inert.text(text));
  }

  private void bits(String field, BitSet bits) throws IOException {
    json.writeBinaryField(field, bits.toByteArray());
  }

  /** Findings come from a scan of their own, so their jobs are matched by place. */
  private static String key(Job job) {
    return key(job.trigger().place()) + " " + key(job.declaredAt());
  }

  private static String key(Place place) {
    return place.source().shownPath() + ":" + place.span().start();
  }

  /** Browsers know a fixed zone by its offset, but not by every name that Java gives one. */
  private static String name(ZoneId zone) {
    return Stamps.name(zone.normalized());
  }
}
