package mrtwins.report;

import java.util.ArrayList;
import java.util.List;
import mrtwins.compare.ComparisonText;
import mrtwins.report.Document.Block;
import mrtwins.report.Document.Section;
import mrtwins.results.Experiment;
import mrtwins.results.Race;
import mrtwins.results.Results;

/** All that a results folder holds, as one document: findings first, then evidence, then method. */
public final class BenchReport {
  private BenchReport() {}

  public static Document of(Results results) {
    List<Block> findings = new ArrayList<>();
    List<Section> sections = new ArrayList<>();
    List<Block> method = new ArrayList<>();
    for (Experiment experiment : results.experiments()) {
      ExperimentReport report = new ExperimentReport(experiment);
      findings.addAll(report.findings());
      sections.addAll(report.sections());
      method.add(report.method());
    }
    for (Race race : results.races()) {
      RaceReport report = new RaceReport(race);
      findings.addAll(report.findings());
      sections.add(report.section());
      method.add(report.method());
    }
    if (results.micro() != null) {
      MicroReport report = new MicroReport(results.micro());
      findings.addAll(report.findings());
      sections.add(report.section());
      method.add(report.method());
    }
    method.add(new Document.Paragraph(ComparisonText.ABOUT_IN_MAPPER));
    sections.add(new Section("Method", method));
    return new Document("MapReduce Twins benchmark", new Section("Findings", findings), sections);
  }
}
