package mrtwins.check;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import mrtwins.reference.ClassMap;
import mrtwins.reference.NameMap;
import mrtwins.source.CompileError;
import mrtwins.source.Node;
import mrtwins.source.SourceFile;

/** One API's class in the other's job, and calls that Hadoop no longer has. Neither compiles. */
final class WrongImports {
  private final Survey survey;

  private WrongImports(Survey survey) {
    this.survey = survey;
  }

  static void check(Survey survey) {
    WrongImports rule = new WrongImports(survey);
    Set<SourceFile> faulty =
        survey.code.errors.stream().map(CompileError::file).collect(Collectors.toSet());
    for (Node file : survey.code.files) {
      if (faulty.contains(file.file())) {
        file.all(MethodInvocationTree.class).forEach(rule::call);
        file.all(ClassTree.class).forEach(rule::supertypes);
        rule.ambiguous(file);
      }
    }
  }

  private void call(Node call) {
    Optional<Node> receiver = call.receiver();
    if (receiver.isEmpty() || !hasError(call)) {
      return;
    }
    for (NameMap.Row row : NameMap.REMOVED_CALLS.rows()) {
      String[] removed = NameMap.REMOVED_CALLS.qualifiedBefore(row).split("#", -1);
      if (receiver.get().isA(removed[0]) && call.name().equals(removed[1])) {
        survey.report(
            call,
            "removed-calls",
            "Hadoop no longer has "
                + row.before().replace('#', '.')
                + ". Call "
                + NameMap.REMOVED_CALLS.qualifiedAfter(row).replace('#', '.')
                + "."
                + (row.remark().isEmpty() ? "" : " " + row.remark() + "."));
        return;
      }
    }
    Stream.concat(receiver.stream(), call.arguments().stream().limit(1))
        .filter(
            job -> job.isA(Hadoop.JOB) || job.isA(Hadoop.JOB_CONF) || job.isA(Hadoop.TASK_CONTEXT))
        .findFirst()
        .ifPresent(
            job -> {
              Api api = job.isA(Hadoop.JOB_CONF) ? Api.LEGACY : Api.MODERN;
              if (receiver.get().element() instanceof TypeElement) {
                name(receiver.get(), api);
              }
              call.arguments().stream()
                  .filter(argument -> argument.name().equals("class"))
                  .flatMap(literal -> literal.receiver().stream())
                  .forEach(type -> name(type, api));
            });
  }

  /**
   * Legacy interfaces are implemented and modern classes extended, so the wrong word gives it away.
   */
  private void supertypes(Node type) {
    ClassTree tree = (ClassTree) type.tree();
    if (tree.getKind() == Tree.Kind.CLASS) {
      Stream.ofNullable(tree.getExtendsClause())
          .map(this::rawName)
          .filter(
              name ->
                  name.element() instanceof TypeElement parent && parent.getKind().isInterface())
          .forEach(name -> name(name, Api.MODERN));
      tree.getImplementsClause().stream()
          .map(this::rawName)
          .filter(
              name -> name.element() instanceof TypeElement parent && parent.getKind().isClass())
          .forEach(name -> name(name, Api.LEGACY));
    }
  }

  private Node rawName(Tree type) {
    return survey.code.node(
        type instanceof ParameterizedTypeTree generic ? generic.getType() : type);
  }

  /** Both APIs imported with wildcards. */
  private void ambiguous(Node file) {
    for (CompileError error : survey.code.errors) {
      if (error.file().equals(file.file()) && error.code().equals("compiler.err.ref.ambiguous")) {
        file.all(IdentifierTree.class)
            .filter(name -> name.start() == error.position())
            .forEach(
                name ->
                    ClassMap.twinOf(ClassMap.LEGACY + name.name())
                        .ifPresent(
                            modern ->
                                survey.report(
                                    name,
                                    "mixed-api-keys",
                                    "Both APIs' "
                                        + name.name()
                                        + " are imported. Import "
                                        + modern
                                        + " for a Job, or "
                                        + ClassMap.LEGACY
                                        + name.name()
                                        + " for a JobConf.")));
      }
    }
  }

  /** Reports a class that does not belong to the API, at its import if it has one. */
  private void name(Node name, Api wanted) {
    if (!(name.element() instanceof TypeElement type)) {
      return;
    }
    String found = type.getQualifiedName().toString();
    String job = wanted == Api.MODERN ? "a modern job" : "a legacy job";
    Optional<String> right = counterpart(found, wanted);
    if (right.isPresent()) {
      Node place =
          name.enclosing(CompilationUnitTree.class).stream()
              .flatMap(file -> file.all(ImportTree.class))
              .filter(
                  line ->
                      name.is(IdentifierTree.class)
                          && ((ImportTree) line.tree())
                              .getQualifiedIdentifier()
                              .toString()
                              .equals(found))
              .findFirst()
              .orElse(name);
      survey.report(
          place,
          "mixed-api-keys",
          found
              + " belongs to the other API, but line "
              + name.line()
              + " uses it in "
              + job
              + ". Import "
              + right.get()
              + ".");
    } else {
      survey.code.supertypes(type).stream()
          .flatMap(parent -> counterpart(parent, wanted).stream())
          .findFirst()
          .filter(parent -> !survey.code.isA(type.asType(), parent))
          .ifPresent(
              parent ->
                  survey.report(
                      name,
                      "mixed-api-keys",
                      name.name()
                          + " is written for the other API. In "
                          + job
                          + " it must be based on "
                          + parent
                          + "."));
    }
  }

  private static Optional<String> counterpart(String className, Api wanted) {
    return wanted == Api.MODERN
        ? ClassMap.of(className)
            .filter(
                entry ->
                    entry.kind() != ClassMap.Kind.KEEP
                        && !className.endsWith("MapReduceBase")
                        && !className.endsWith("JobConfigurable"))
            .flatMap(entry -> entry.modern().stream().findFirst())
        : ClassMap.entries().stream()
            .filter(
                entry -> entry.kind() == ClassMap.Kind.TWIN && entry.modern().contains(className))
            .map(ClassMap.Entry::legacy)
            .findFirst();
  }

  private boolean hasError(Node call) {
    return survey.code.errors.stream()
        .filter(
            error ->
                error.position() >= call.start()
                    && error.position() < call.end()
                    && error.file().equals(call.file()))
        .anyMatch(
            error ->
                !error.isUnresolvedName()
                    || (Syntax.owner(call).isEmpty()
                        && error.message().contains("method " + call.name())));
  }
}
