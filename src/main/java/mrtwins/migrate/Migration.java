package mrtwins.migrate;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ClassTree;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import mrtwins.migrate.model.Port;
import mrtwins.migrate.model.Survey;
import mrtwins.migrate.rules.PropertyKeys;
import mrtwins.migrate.rules.Rules;
import mrtwins.source.Code;
import mrtwins.source.Finding;
import mrtwins.source.Javac;
import mrtwins.source.Node;
import mrtwins.source.SourceFile;

/**
 * Ports all that it safely can. Whatever a rule refuses, or javac refuses afterwards, is left with
 * the files tied to it, and the rest is ported again.
 */
public final class Migration {
  /** A file's new text; {@code before} is empty for a new file. */
  public record Change(SourceFile before, SourceFile after) {}

  /** {@code left} has a finding for each reason, and for each file that stays with another. */
  public record Result(
      List<Change> changes,
      int legacyFiles,
      int filesLeft,
      List<Finding> left,
      List<Finding> notes) {}

  private final Javac javac;
  private final Survey survey;
  private final Map<SourceFile, Finding> left = new LinkedHashMap<>();
  private final Set<Finding> obstacles = new TreeSet<>();

  private Migration(Javac javac, Survey survey) {
    this.javac = javac;
    this.survey = survey;
  }

  public static Result of(List<SourceFile> files, Javac javac) throws IOException {
    Code code = javac.compile(files);
    Precondition.check(code);
    return new Migration(javac, new Survey(code)).run();
  }

  private Result run() throws IOException {
    for (Node root : survey.code.files) {
      if (!survey.files.contains(root)) {
        root.all()
            .flatMap(node -> PropertyKeys.trapAt(node).stream())
            .forEach(trap -> blameUsers(root.file(), trap));
      }
    }
    while (true) {
      Port port =
          new Port(
              survey,
              survey.files.stream().filter(root -> !left.containsKey(root.file())).toList());
      int leftBefore = left.size();
      applyRules(port);
      Ties ties = new Ties(port);
      port.obstacles()
          .forEach(
              (file, findings) ->
                  findings.stream().sorted().forEach(finding -> blame(file, finding)));
      ties.spread(left);
      if (left.size() == leftBefore) {
        Draft draft = Draft.of(port, javac);
        if (draft.errors().isEmpty()) {
          return result(port, draft.changes());
        }
        draft.errors().forEach((file, finding) -> blameOrUsers(port, file, finding));
        ties.spread(left);
        if (left.size() == leftBefore) {
          port.files.forEach(root -> blame(root.file(), draft.errors().values().iterator().next()));
        }
      }
    }
  }

  /** Code of a shape that trips a rule is left too, so that the other jobs are still ported. */
  private void applyRules(Port port) {
    try {
      Rules.apply(port);
    } catch (RuntimeException failure) {
      List<Node> culprits = port.files.stream().filter(this::tripsARule).toList();
      for (Node root : culprits.isEmpty() ? port.files : culprits) {
        blame(
            root.file(),
            new Finding(root, "no-twin", "The rules cannot follow this file (" + failure + ")."));
      }
    }
  }

  private boolean tripsARule(Node root) {
    try {
      Rules.apply(new Port(survey, List.of(root)));
      return false;
    } catch (RuntimeException failure) {
      return true;
    }
  }

  private void blame(SourceFile file, Finding finding) {
    obstacles.add(finding);
    left.putIfAbsent(file, finding);
  }

  private void blameUsers(SourceFile file, Finding finding) {
    survey.files.stream()
        .filter(root -> survey.usedBy(root).contains(file))
        .forEach(root -> blame(root.file(), finding));
  }

  /** A file that was not ported can only have been broken by those that it uses. */
  private void blameOrUsers(Port port, SourceFile file, Finding finding) {
    Node root =
        survey.code.files.stream()
            .filter(each -> each.file().equals(file))
            .findFirst()
            .orElseThrow();
    Stream<SourceFile> culprits =
        port.includes(root)
            ? Stream.of(file)
            : survey.usedBy(root).stream().filter(port.edits::touches);
    culprits.forEach(culprit -> blame(culprit, finding));
  }

  private Result result(Port port, List<Change> changes) {
    Set<Finding> findings = new TreeSet<>(obstacles);
    List<Node> stay = survey.files.stream().filter(root -> left.containsKey(root.file())).toList();
    for (Node root : stay) {
      Finding cause = requireNonNull(left.get(root.file()));
      if (obstacles.stream().noneMatch(each -> each.file().equals(root.file().name()))) {
        Node place = root.all(ClassTree.class).findFirst().orElse(root);
        findings.add(
            new Finding(
                place,
                cause.id(),
                "Left as it is, since it must fit " + cause.file() + ":" + cause.line() + "."));
      }
    }
    int ported = (int) changes.stream().filter(change -> !change.before.text().isEmpty()).count();
    return new Result(
        changes,
        ported + stay.size(),
        stay.size(),
        List.copyOf(findings),
        changes.isEmpty() ? List.of() : port.notes());
  }
}
