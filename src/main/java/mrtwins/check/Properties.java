package mrtwins.check;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mrtwins.reference.ClassMap;
import mrtwins.source.Node;

/** Properties and file names that only the legacy API provides. */
final class Properties {
  private static final Pattern INPUT_FILE =
      Pattern.compile("(mapreduce\\.)?map\\.input\\.(file|start|length)");
  private static final Pattern WORK_FOLDER =
      Pattern.compile("mapred\\.work\\.output\\.dir|mapreduce\\.task\\.output\\.dir");
  private static final Pattern SEPARATOR =
      Pattern.compile("(mapred|mapreduce\\.output)\\.textoutputformat\\.separator");

  private Properties() {}

  static void check(Survey survey) {
    List<Node> accesses =
        survey.calls.stream()
            .filter(
                call ->
                    Syntax.owner(call).equals(Hadoop.CONFIGURATION) && !call.arguments().isEmpty())
            .toList();
    boolean provided =
        accesses.stream().anyMatch(call -> matches(call, "set", INPUT_FILE))
            || combinesFiles(survey);
    for (Node call : accesses) {
      if (matches(call, "get", INPUT_FILE)) {
        if (survey.isIn(Api.LEGACY, call)) {
          survey.report(
              call,
              "map-input-file",
              "The modern API does not set this property. The port must ask context.getInputSplit().");
        } else if (survey.isIn(Api.MODERN, call) && !provided && !hasFallback(call)) {
          survey.report(
              call,
              "map-input-file",
              "The modern API does not set this property. Use ((FileSplit) context.getInputSplit()).getPath() and its kin.");
        }
      } else if (matches(call, "get", WORK_FOLDER) && isInTask(call)) {
        survey.report(
            call,
            "work-output-dir",
            "In a modern task this is the final folder, not the attempt's. Use FileOutputFormat.getWorkOutputPath(context).");
      } else if (matches(call, "set", SEPARATOR) && isInStartHook(call)) {
        survey.report(
            call,
            "writer-sees-setup",
            "A modern task opens its writer before setup, too early for this. Set it in the driver.");
      }
    }
  }

  private static boolean matches(Node call, String verb, Pattern key) {
    return call.name().startsWith(verb)
        && Syntax.string(call.arguments().get(0)).filter(key.asMatchPredicate()).isPresent();
  }

  /** CombineFileRecordReader does set the input file. */
  private static boolean combinesFiles(Survey survey) {
    return survey.values.stream()
            .flatMap(job -> job.calls("setInputFormatClass"))
            .flatMap(Step::classes)
            .anyMatch(
                format ->
                    survey.code.isA(
                        format.asType(), ClassMap.MODERN + "lib.input.CombineFileInputFormat"))
        || !survey.classesThatAre(ClassMap.MODERN + "lib.input.CombineFileInputFormat").isEmpty();
  }

  private static boolean hasFallback(Node call) {
    return call.enclosing(MethodTree.class).stream()
            .flatMap(method -> method.all(MethodInvocationTree.class))
            .anyMatch(other -> other.name().equals("getInputSplit"))
        && Syntax.reachedBy(call).stream()
            .anyMatch(test -> test.is(BinaryTree.class) && test.tree().getKind() != Tree.Kind.PLUS);
  }

  private static boolean isInTask(Node place) {
    return place
        .enclosing(ClassTree.class)
        .filter(
            type ->
                Stream.of(Api.values())
                    .anyMatch(
                        api -> type.isA(api.prefix + "Mapper") || type.isA(api.prefix + "Reducer")))
        .isPresent();
  }

  private static boolean isInStartHook(Node place) {
    return isInTask(place)
        && place
            .enclosing(MethodTree.class)
            .filter(method -> method.name().matches("setup|configure"))
            .isPresent();
  }
}
