package mrtwins.check;

import com.sun.source.tree.ImportTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mrtwins.source.CompileError;
import mrtwins.source.Finding;
import mrtwins.source.Node;

/** All that a check found, and all that it could not see. */
public final class Report {
  private static final String SYNTAX_ERRORS =
      "compiler\\.err\\.(expected|illegal|unclosed|premature|not\\.stmt).*";

  public final int files;
  public final List<LegacyJob> jobs = new ArrayList<>();
  public final List<LegacyJob> classesWithoutDriver = new ArrayList<>();
  public final SortedSet<Finding> findings = new TreeSet<>();

  /** The packages of imports that are not on the class path. */
  public final SortedSet<String> unresolved = new TreeSet<>();

  /** What the compiler refused, but for what missing packages may have caused. */
  public final List<CompileError> otherErrors = new ArrayList<>();

  Report(int files) {
    this.files = files;
  }

  void add(Survey survey) {
    Comparator<LegacyJob> byPlace =
        Comparator.comparing(LegacyJob::file).thenComparingInt(LegacyJob::line);
    jobs.addAll(LegacyJobs.list(survey));
    jobs.sort(byPlace);
    classesWithoutDriver.addAll(LegacyJobs.withoutDriver(survey));
    classesWithoutDriver.sort(byPlace);
    findings.addAll(survey.findings());
    Map<String, Node> roots =
        survey.code.files.stream()
            .collect(Collectors.toMap(root -> root.file().name(), root -> root));
    List<CompileError> errors = survey.code.errors;
    List<String> missing =
        errors.stream()
            .filter(CompileError::isUnresolvedName)
            .flatMap(
                error ->
                    missingImport(Objects.requireNonNull(roots.get(error.file().name())), error))
            .toList();
    unresolved.addAll(missing);
    errors.stream()
        .filter(error -> missing.isEmpty() || error.code().matches(SYNTAX_ERRORS))
        .forEach(otherErrors::add);
  }

  private static Stream<String> missingImport(Node file, CompileError error) {
    return file.children().stream()
        .filter(line -> line.start() <= error.position() && error.position() < line.end())
        .flatMap(
            line ->
                line.tree() instanceof ImportTree tree
                    ? Stream.of(
                        tree.getQualifiedIdentifier().toString().replaceFirst("\\.[A-Z*].*", ""))
                    : Stream.empty());
  }
}
