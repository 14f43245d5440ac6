package mrtwins.check;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import mrtwins.reference.ClassMap;
import mrtwins.source.Node;

/** Output files that are read, or made, under a name that the modern API does not give them. */
final class PartNames {
  private static final Pattern LEGACY_NAME =
      Pattern.compile("(\\S*/)?\\^?part-(0|%0\\d|\\[0-9|\\\\d|\\?{5}$)\\S*");

  private PartNames() {}

  static void check(Survey survey) {
    survey
        .code
        .all(LiteralTree.class)
        .filter(
            literal ->
                Syntax.string(literal).filter(LEGACY_NAME.asMatchPredicate()).isPresent()
                    && !isWritten(literal))
        .forEach(
            literal ->
                survey
                    .apiAt(literal)
                    .ifPresent(
                        api ->
                            survey.report(
                                literal,
                                "part-names",
                                (api == Api.MODERN
                                        ? "A modern job writes no such file: its parts are"
                                        : "After a port the parts will be")
                                    + " named part-r-00000, or part-m-00000 without reducers. List part-* instead.")));
    for (Node method :
        survey.implementations(ClassMap.MODERN + "OutputFormat", "getRecordWriter")) {
      method
          .all(MethodInvocationTree.class)
          .filter(call -> call.name().equals("getTaskAttemptID") && namesOutput(call))
          .forEach(
              call ->
                  survey.report(
                      call,
                      "writer-name",
                      "This names the output after the task attempt, which differs from run to run. Use getDefaultWorkFile or getUniqueFile."));
    }
  }

  /** The program makes a file of this name itself. */
  private static boolean isWritten(Node name) {
    Set<Node> reached = Syntax.reachedBy(name);
    return name.enclosing(MethodTree.class)
            .filter(
                method ->
                    method
                        .name()
                        .matches("getRecordWriter|getDefaultWorkFile|generate\\w*FileName\\w*"))
            .isPresent()
        || reached.stream().anyMatch(PartNames::namesNewFile);
  }

  private static boolean namesNewFile(Node argument) {
    Node call = argument.parent();
    int index = call.arguments().indexOf(argument);
    if (call.is(NewClassTree.class)) {
      return index >= 0 && Syntax.owner(call).matches(".*(Writer|FileOutputStream)");
    }
    return call.name().matches("rename|copyFromLocalFile")
        ? index == call.arguments().size() - 1
        : index >= 0
            && call.name()
                .matches("create|createNewFile|createWriter|getRecordWriter|write\\w+File|mkdirs");
  }

  private static boolean namesOutput(Node attempt) {
    Node use = attempt.parent();
    boolean whole = !use.is(MemberSelectTree.class) || use.name().equals("toString");
    List<Node> paths =
        Syntax.reachedBy(attempt).stream()
            .filter(made -> made.is(NewClassTree.class) && made.isA(Hadoop.PATH))
            .toList();
    return whole
        && !use.is(VariableTree.class)
        && !use.arguments().contains(attempt)
        && !paths.isEmpty()
        && paths.stream()
            .flatMap(Node::all)
            .noneMatch(
                part ->
                    Syntax.string(part)
                        .filter(text -> text.matches("(?i)(.*/)?_.*|.*te?mp.*"))
                        .isPresent());
  }
}
