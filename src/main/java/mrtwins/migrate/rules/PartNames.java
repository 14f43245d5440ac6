package mrtwins.migrate.rules;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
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
      Pattern.compile("(?<![\\w-])part-(?=\\d{2}|\\d\\*|%0\\d*d|\\[|\\?|\\\\+d)");
  private static final Pattern FOLDER = Pattern.compile("([^\"/%]+)/part-");

  private final Port port;

  private PartNames(Port port) {
    this.port = port;
  }

  static void apply(Port port) {
    PartNames names = new PartNames(port);
    port.all(MethodInvocationTree.class)
        .filter(PartNames::setsOutputPath)
        .forEach(
            job ->
                port.note(
                    job,
                    ID,
                    "Its files are now named part-"
                        + names.letter(job)
                        + "-00000, not part-00000."));
    port.code
        .all(LiteralTree.class)
        .filter(literal -> NUMBERED.matcher(literal.text()).find())
        .forEach(names::rename);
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

  private String letter(Node job) {
    return JobRuns.siblings(port, job, "setNumReduceTasks").stream()
            .anyMatch(call -> call.arguments().get(0).constant().equals(Optional.of(0)))
        ? "m"
        : "r";
  }

  private void rename(Node literal) {
    List<Node> jobs = namesAForeignFolder(literal) ? List.of() : writers(literal);
    Set<String> letters = jobs.stream().map(this::letter).collect(Collectors.toSet());
    boolean feedsItself = jobs.stream().anyMatch(job -> isYetToRun(job, literal));
    if (jobs.isEmpty()) {
      port.note(literal, ID, "If a ported job writes this file, its name has changed.");
    } else if (letters.size() > 1 || feedsItself || !jobs.stream().allMatch(port::includes)) {
      jobs.stream()
          .filter(port::includes)
          .forEach(
              job ->
                  port.refuse(
                      job,
                      ID,
                      literal.file().name()
                          + ":"
                          + literal.line()
                          + " spells out a part's name, which may or may not be this job's. Use part-* there first."));
    } else {
      port.edits.replace(
          literal,
          "%s",
          NUMBERED.matcher(literal.text()).replaceAll("part-" + letters.iterator().next() + "-"));
    }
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

  /**
   * The jobs whose output a name may mean: the last to run before it, or else those of its file.
   */
  private List<Node> writers(Node literal) {
    List<Node> places =
        literal.parent().is(VariableTree.class) && literal.parent().parent().is(ClassTree.class)
            ? port.code.uses(literal.parent().element())
            : List.of(literal);
    List<Node> preceding =
        places.stream().flatMap(place -> lastJobBefore(place, new HashSet<>())).distinct().toList();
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
  private Stream<Node> lastJobBefore(Node place, Set<Node> seen) {
    Optional<Node> method = place.enclosing(MethodTree.class).filter(seen::add);
    if (method.isEmpty()) {
      return Stream.empty();
    }
    Node type = method.get().parent();
    Stream<Node> callers =
        Stream.concat(
                Stream.of(method.get()),
                Stream.of(type).filter(each -> port.survey.tasks.of(each).isPresent()))
            .flatMap(each -> port.code.uses(each.element()).stream());
    return method
        .get()
        .all(MethodInvocationTree.class)
        .filter(
            call ->
                isRepeated(call, place)
                    || (call.end() <= place.start()
                        && !(setsOutputPath(call) && isYetToRun(call, place))))
        .flatMap(call -> jobsOf(call, new HashSet<>()))
        .reduce((earlier, later) -> later)
        .map(Stream::of)
        .orElseGet(() -> callers.flatMap(caller -> lastJobBefore(caller, seen)));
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
