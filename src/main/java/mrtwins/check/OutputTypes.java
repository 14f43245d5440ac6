package mrtwins.check;

import com.sun.source.tree.MethodInvocationTree;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import mrtwins.source.Code;
import mrtwins.source.Node;

/** Classes declared for a job's map output that are not those that its mapper writes. */
final class OutputTypes {
  private static final String ID = "token-count-type";
  private static final String[] MAPPER_SETTERS = {"setMapperClass", "addInputPath"};

  private enum Part {
    KEY(0, "Key", "org.apache.hadoop.io.LongWritable"),
    VALUE(1, "Value", "org.apache.hadoop.io.Text");

    final int position;
    final String word;
    final String byDefault;

    Part(int position, String word, String byDefault) {
      this.position = position;
      this.word = word;
      this.byDefault = byDefault;
    }
  }

  private final Survey survey;
  private final Code code;
  private final Value job;

  private OutputTypes(Survey survey, Value job) {
    this.survey = survey;
    this.code = survey.code;
    this.job = job;
  }

  static void check(Survey survey) {
    for (Value job : survey.modernJobs()) {
      if (!job.escaped
          && !job.has("addMapper")
          && !job.sets("mapred(uce)?\\..*(\\.class|reduces|reduce\\.tasks)")) {
        new OutputTypes(survey, job).check();
      }
    }
  }

  private void check() {
    for (Step setter : job.calls(MAPPER_SETTERS).toList()) {
      Optional<TypeElement> mapper = setter.last().asClass().filter(this::writes);
      if (mapper.isEmpty() || mayBeMapOnly(setter) || isReplaced(setter)) {
        continue;
      }
      for (Part part : Part.values()) {
        argument(mapper.get(), Hadoop.MAPPER, 2 + part.position)
            .ifPresent(
                written -> {
                  compareWithDeclared(setter, mapper.get(), part, written);
                  compareWithReducers(setter, mapper.get(), part, written);
                });
      }
    }
  }

  private boolean writes(TypeElement mapper) {
    List<Node> sources = survey.hierarchy(mapper);
    return sources.isEmpty()
        || sources.stream()
            .flatMap(type -> type.all(MethodInvocationTree.class))
            .anyMatch(
                call ->
                    call.calls(Hadoop.TASK_CONTEXT, "write")
                        || call.arguments().stream()
                            .anyMatch(argument -> argument.isA(Hadoop.TASK_CONTEXT)));
  }

  private boolean mayBeMapOnly(Step mapper) {
    return onPath(mapper, "setNumReduceTasks").stream()
        .anyMatch(
            step ->
                step.last()
                    .origin
                    .constant()
                    .map(count -> count.equals(0))
                    .orElse(!job.has("setReducerClass")));
  }

  private boolean isReplaced(Step setter) {
    return !setter.isNamed("addInputPath")
        && job.calls(setter.call.name())
            .anyMatch(later -> setter.precedes(later) && later.call != setter.call);
  }

  private void compareWithDeclared(
      Step setter, TypeElement mapper, Part part, TypeElement written) {
    String fix = "setMapOutput" + part.word + "Class";
    List<Step> declarations = onPath(setter, fix);
    if (declarations.isEmpty()) {
      if (!job.isStarted()) {
        return; // Whoever runs it may still declare them.
      }
      declarations = onPath(setter, "setOutput" + part.word + "Class");
    }
    List<Optional<TypeElement>> declared =
        declarations.isEmpty()
            ? List.of(Optional.ofNullable(code.elements.getTypeElement(part.byDefault)))
            : declarations.stream().map(step -> step.last().asClass()).toList();
    if (declared.stream().allMatch(type -> type.isPresent() && !mayBeA(type.get(), written))) {
      survey.report(
          declarations.isEmpty() ? setter.call : declarations.get(0).last().origin,
          ID,
          "%s writes %s %ss, but the job expects %s, so its maps fail. Call %s(%s.class)."
              .formatted(
                  mapper.getSimpleName(),
                  written.getSimpleName(),
                  part.word.toLowerCase(Locale.ROOT),
                  declared.get(0).orElseThrow().getSimpleName(),
                  fix,
                  written.getSimpleName()));
    }
  }

  private void compareWithReducers(
      Step setter, TypeElement mapper, Part part, TypeElement written) {
    for (Step step : onPath(setter, "setReducerClass", "setCombinerClass")) {
      boolean combines = step.isNamed("setCombinerClass");
      boolean certain =
          job.calls("setMapperClass").count() <= 1
              || step.call.parent().parent() == setter.call.parent().parent();
      for (int index : combines ? List.of(0, 2) : List.of(0)) {
        step.last()
            .asClass()
            .flatMap(reducer -> argument(reducer, Hadoop.REDUCER, index + part.position))
            .filter(
                type ->
                    certain
                        && !isReplaced(step)
                        && !mayBeA(type, written)
                        && !mayBeA(written, type))
            .ifPresent(
                type ->
                    survey.report(
                        step.call,
                        combines ? "combiner-algebra" : ID,
                        "%s writes %s %ss, but this %s %s %s. The two must agree."
                            .formatted(
                                mapper.getSimpleName(),
                                written.getSimpleName(),
                                part.word.toLowerCase(Locale.ROOT),
                                combines ? "combiner" : "reducer",
                                index == 0 ? "takes" : "writes",
                                type.getSimpleName())));
      }
    }
  }

  private List<Step> onPath(Step step, String... names) {
    return job.calls(names).filter(step::sharesPathWith).toList();
  }

  private boolean mayBeA(TypeElement type, TypeElement parent) {
    return !Syntax.isFullyKnown(code, type.asType())
        || code.isA(type.asType(), parent.getQualifiedName().toString());
  }

  private Optional<TypeElement> argument(TypeElement type, String supertype, int index) {
    return code.typeArguments(type.asType(), supertype).stream()
        .skip(index)
        .findFirst()
        .filter(argument -> argument.getKind() == TypeKind.DECLARED)
        .flatMap(code::classOf);
  }
}
