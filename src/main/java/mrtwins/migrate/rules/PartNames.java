package mrtwins.migrate.rules;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mrtwins.migrate.edit.Blocks;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.source.Node;

/** Tells how each job's files are now named, and renames the parts that its code spells out. */
final class PartNames {
  private static final String ID = "part-names";
  private static final Pattern NUMBERED =
      Pattern.compile("(?<![\\w-])part-(?=\\d{2}|\\d\\*|%0\\d*d|\\[|\\?|\\\\+d|\"$)");
  private static final Pattern FOLDER = Pattern.compile("([^\"/%]+)/part-");

  private final Port port;

  private PartNames(Port port) {
    this.port = port;
  }

  static void apply(Port port) {
    for (Node job :
        port.all(MethodInvocationTree.class).filter(PartNames::setsOutputPath).toList()) {
      String letter = PartLetters.of(port, job);
      port.note(
          job,
          ID,
          "Its files are now named "
              + (letter.equals(PartLetters.UNKNOWN)
                  ? "part-r-00000 or part-m-00000"
                  : "part-" + letter + "-00000")
              + ", not part-00000.");
    }
    port.code
        .all(LiteralTree.class)
        .filter(PartNames::spellsAPart)
        .forEach(new PartNames(port)::rename);
  }

  /**
   * A text that ends in "part-" counts if a padded number follows, or if it is measured to find
   * one.
   */
  private static boolean spellsAPart(Node literal) {
    if (!NUMBERED.matcher(literal.text()).find()) {
      return false;
    }
    String after =
        literal
            .file()
            .text()
            .substring(
                literal.end(), Math.min(literal.file().text().length(), literal.end() + 200));
    return !literal.text().endsWith("part-\"")
        || after.matches("(?s)(\\.length\\(|\\s*\\+\\s*(\"0|[^;,+]*(format|Pad)\\()).*");
  }

  /** Such a call stands for its job here. */
  static boolean setsOutputPath(Node node) {
    return node.calls(Legacy.name("FileOutputFormat"), "setOutputPath")
        || (node.is(MethodInvocationTree.class)
            && node.receiver().filter(conf -> conf.isA(Legacy.JOB_CONF)).isPresent()
            && (node.name().equals("setOutputPath")
                || (node.name().equals("set")
                    && node.arguments()
                        .get(0)
                        .constant()
                        .equals(Optional.of("mapred.output.dir")))));
  }

  private void rename(Node literal) {
    List<Node> jobs = namesAForeignFolder(literal) ? List.of() : writers(literal);
    List<Node> byFolder =
        jobs.stream()
            .filter(
                job ->
                    spelling(wholePath(literal), 0)
                        .startsWith(
                            spelling(job.arguments().get(job.arguments().size() - 1), 0) + "part-"))
            .toList();
    List<Node> meant = byFolder.isEmpty() ? jobs : byFolder;
    Set<String> letters =
        meant.stream().map(job -> PartLetters.of(port, job)).collect(Collectors.toSet());
    if (jobs.isEmpty()) {
      port.note(literal, ID, "If a ported job writes this file, its name has changed.");
    } else if (letters.size() > 1
        || letters.contains(PartLetters.UNKNOWN)
        || mayStartFromOldParts(meant, literal)
        || !meant.stream().allMatch(port::includes)) {
      meant.stream()
          .filter(port::includes)
          .forEach(
              job ->
                  port.refuse(
                      job,
                      ID,
                      literal.file().name()
                          + ":"
                          + literal.line()
                          + " spells out a part's name, whose new form is not certain. Look for part-* there first."));
    } else {
      port.edits.replace(
          literal,
          "%s",
          NUMBERED.matcher(literal.text()).replaceAll("part-" + letters.iterator().next() + "-"));
    }
  }

  /** A loop that feeds on its own parts, with no other case for its first round. */
  private static boolean mayStartFromOldParts(List<Node> jobs, Node literal) {
    return jobs.stream().anyMatch(job -> isYetToRun(job, literal))
        && literal
            .ancestors()
            .takeWhile(around -> !Blocks.isLoop(around))
            .noneMatch(
                around -> around.is(IfTree.class) || around.is(ConditionalExpressionTree.class));
  }

  private static Node wholePath(Node part) {
    return joinsAPath(part.parent()) ? wholePath(part.parent()) : part;
  }

  private static boolean joinsAPath(Node node) {
    return node.tree().getKind() == Tree.Kind.PLUS
        || (node.is(NewClassTree.class)
            && (node.isA("org.apache.hadoop.fs.Path") || node.isA("java.io.File")));
  }

  /**
   * What a path is joined from, without slashes, and with variables that have one value spelt out.
   */
  private String spelling(Node path, int depth) {
    Node node = path.bare();
    if (joinsAPath(node)) {
      return (node.is(NewClassTree.class) ? node.arguments() : node.children())
          .stream().map(part -> spelling(part, depth)).collect(Collectors.joining());
    }
    List<Node> values =
        node.isName() && depth < 5
            ? port.flow.slotOf(node).map(port.flow::valuesOf).orElse(List.of())
            : List.of();
    return values.size() == 1
        ? spelling(values.get(0), depth + 1)
        : node.constant().map(Object::toString).orElse(node.text()).replace("/", "");
  }

  /** Whether it spells out a folder that no other text in the file does. */
  private static boolean namesAForeignFolder(Node literal) {
    Matcher folder = FOLDER.matcher(literal.text());
    return folder.find()
        && literal
            .root()
            .all(LiteralTree.class)
            .noneMatch(
                other -> other.text().contains(folder.group(1)) && !other.text().contains("part-"));
  }

  /** The jobs whose output a name may mean: those that run before it, or else those of its file. */
  private List<Node> writers(Node literal) {
    List<Node> places =
        literal.parent().is(VariableTree.class) && literal.parent().parent().is(ClassTree.class)
            ? port.code.uses(literal.parent().element())
            : List.of(literal);
    List<Node> preceding =
        places.stream().flatMap(place -> jobsBefore(place, new HashSet<>())).distinct().toList();
    return !preceding.isEmpty()
        ? preceding
        : literal
            .root()
            .all()
            .filter(
                job ->
                    setsOutputPath(job)
                        && places.stream().noneMatch(place -> isYetToRun(job, place)))
            .toList();
  }

  /**
   * In its method or else before each call of that. A task's methods count as called where its job
   * is set up.
   */
  private Stream<Node> jobsBefore(Node place, Set<Node> seen) {
    Optional<Node> method = place.enclosing(MethodTree.class).filter(seen::add);
    if (method.isEmpty()) {
      return Stream.empty();
    }
    List<Node> jobs =
        method
            .get()
            .all(MethodInvocationTree.class)
            .filter(
                call ->
                    isRepeated(call, place)
                        || (call.end() <= place.start()
                            && !(setsOutputPath(call) && isYetToRun(call, place))))
            .flatMap(call -> jobsOf(call, new HashSet<>()))
            .toList();
    Stream<Node> callers =
        Stream.concat(
                method.stream(),
                Stream.of(method.get().parent())
                    .filter(type -> port.survey.tasks.of(type).isPresent()))
            .flatMap(each -> port.code.uses(each.element()).stream());
    return jobs.isEmpty() ? callers.flatMap(caller -> jobsBefore(caller, seen)) : jobs.stream();
  }

  private static boolean isRepeated(Node call, Node place) {
    return call.ancestors().anyMatch(around -> Blocks.isLoop(around) && around.contains(place));
  }

  private static boolean isYetToRun(Node job, Node place) {
    return job.enclosing(MethodTree.class).filter(method -> method.contains(place)).stream()
        .flatMap(Node::all)
        .filter(
            run ->
                (run.calls(Legacy.JOB_CLIENT, "runJob", "submitJob") || run.is(ReturnTree.class))
                    && run.start() > job.start())
        .findFirst()
        .filter(run -> run.start() > place.start() || run.is(ReturnTree.class))
        .isPresent();
  }

  private Stream<Node> jobsOf(Node call, Set<Node> seen) {
    if (setsOutputPath(call)) {
      return Stream.of(call);
    }
    return port.code.declaration(call.element()).filter(seen::add).stream()
        .flatMap(method -> method.all(MethodInvocationTree.class))
        .flatMap(inner -> jobsOf(inner, seen));
  }
}
