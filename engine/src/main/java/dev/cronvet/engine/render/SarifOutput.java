package dev.cronvet.engine.render;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronvet.engine.report.Report;
import dev.cronvet.engine.report.Version;
import dev.cronvet.model.Finding;
import dev.cronvet.model.RuleInfo;
import dev.cronvet.rules.Catalogue;
import dev.cronvet.sarif.SarifReport;
import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A report as SARIF, with the catalogue as its rules. */
public final class SarifOutput {
  private SarifOutput() {}

  public static void write(Report report, boolean notes, Writer out) throws IOException {
    Map<RuleInfo, String> pages = new LinkedHashMap<>();
    for (RuleInfo rule : Catalogue.entries().values()) {
      pages.put(rule, Catalogue.page(rule));
    }
    List<Finding> findings = report.shown(notes);
    try (JsonGenerator json = JsonOutput.to(out)) {
      new SarifReport(Version.get(), pages)
          .write(findings, report.gaps().notices(), report.gaps().failures(), json);
    }
    out.write('\n');
  }
}
