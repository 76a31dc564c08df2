package dev.cronvet.scanners.jvm;

import dev.cronvet.model.Document;
import dev.cronvet.model.Fact;
import dev.cronvet.model.Job;
import dev.cronvet.scanners.files.Project;
import dev.cronvet.scanners.jvm.layout.SourceSets;
import dev.cronvet.scanners.quartz.QuartzXml;
import dev.cronvet.scanners.spring.BeanXml;
import dev.cronvet.scanners.tree.Element;
import dev.cronvet.scanners.tree.Xml;
import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.List;

/** Makes the document of one XML file. */
final class XmlDocument {
  private XmlDocument() {}

  static Document read(Source source, Project project) {
    String text = source.text();
    boolean quartz = text.contains("<job-scheduling-data") || text.contains("<quartz");
    if (!quartz && !text.contains("springframework")) {
      return Document.empty(source);
    }
    boolean test = !SourceSets.testSetOf(source.path()).isEmpty();
    Xml xml = Xml.read(source);
    ProjectSurroundings around = new ProjectSurroundings(project, source, null);
    List<Job> jobs = new ArrayList<>();
    if (xml.root().isPresent()) {
      Element root = xml.root().get();
      jobs.addAll(quartz ? QuartzXml.jobs(root) : BeanXml.jobs(root, around));
    }
    List<Fact> facts = new ArrayList<>(around.failures());
    boolean plainlyOurs = quartz || text.contains("<beans");
    if (plainlyOurs
        && !test
        && !text.contains("{{")
        && !text.contains("<%")
        && !text.contains("#set(")) {
      xml.failure().ifPresent(facts::add);
    }
    return new Document(source, test ? TestSources.asMeant(jobs, source) : jobs, facts);
  }
}
