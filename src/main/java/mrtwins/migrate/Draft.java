package mrtwins.migrate;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.MethodTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javax.lang.model.element.ExecutableElement;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.edit.Imports;
import mrtwins.migrate.edit.Signatures;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.migrate.model.Survey;
import mrtwins.migrate.model.Tasks;
import mrtwins.reference.ClassMap;
import mrtwins.source.Code;
import mrtwins.source.CompileError;
import mrtwins.source.Finding;
import mrtwins.source.Javac;
import mrtwins.source.Node;
import mrtwins.source.SourceFile;

/** A port written out, with what only its own types can tell added, and tried on javac. */
record Draft(List<Migration.Change> changes, Map<SourceFile, Finding> errors) {
  static Draft of(Port port, Javac javac) throws IOException {
    Map<Path, SourceFile> originals = new HashMap<>();
    Map<Path, SourceFile> tree = new LinkedHashMap<>();
    for (Node root : port.code.files) {
      originals.put(root.file().path(), root.file());
      boolean edited = port.includes(root) || port.edits.touches(root.file());
      tree.put(
          root.file().path(),
          edited
              ? Imports.finish(
                  port.edits,
                  root,
                  name ->
                      port.includes(root)
                          && (Legacy.isClass(name) || Survey.isLegacyWildcard(name)))
              : root.file());
    }
    Map<SourceFile, Node> support = port.support.files(port.edits);
    support.keySet().forEach(file -> tree.put(file.path(), file));
    Predicate<SourceFile> changed = file -> !file.equals(originals.get(file.path()));
    if (tree.values().stream().noneMatch(changed)) {
      return new Draft(List.of(), Map.of());
    }
    complete(javac.compile(List.copyOf(tree.values())), changed)
        .forEach(file -> tree.put(file.path(), file));

    Map<SourceFile, Finding> errors = new LinkedHashMap<>();
    for (CompileError error : javac.compile(List.copyOf(tree.values())).errors) {
      SourceFile original =
          originals.containsKey(error.file().path())
              ? originals.get(error.file().path())
              : requireNonNull(support.get(error.file())).file();
      if (!port.code.errors.contains(error)) {
        errors.putIfAbsent(
            original,
            new Finding(
                original.name(),
                Diff.lineBefore(original, error.file(), error.line()),
                "no-twin",
                "No rule ports this so that it compiles; simplify it, or port it by hand. Of the attempt, javac says: "
                    + error.message()));
      }
    }
    return new Draft(
        tree.values().stream()
            .filter(changed)
            .map(
                file ->
                    new Migration.Change(originals.getOrDefault(file.path(), file.with("")), file))
            .toList(),
        errors);
  }

  /** Adds the exceptions and the {@code @Override}s. */
  private static List<SourceFile> complete(Code code, Predicate<SourceFile> changed) {
    List<Node> roots = code.files.stream().filter(root -> changed.test(root.file())).toList();
    Edits edits = new Edits(code);
    new Exceptions(code, roots).write(edits);
    roots.stream()
        .flatMap(root -> root.all(MethodTree.class))
        .filter(Draft::overridesHadoopUnmarked)
        .forEach(new Signatures(edits)::annotateOverride);
    return roots.stream()
        .filter(root -> edits.touches(root.file()))
        .map(root -> Imports.finish(edits, root, name -> false))
        .toList();
  }

  private static boolean overridesHadoopUnmarked(Node node) {
    return node.isWritten()
        && node.element() instanceof ExecutableElement method
        && method.getAnnotation(Override.class) == null
        && node.code.overridden(method).stream()
            .map(parent -> Code.owner(parent).toString())
            .anyMatch(
                owner ->
                    owner.startsWith(ClassMap.MODERN)
                        || (owner.endsWith(".Configurable") && !node.parent().isA(Tasks.TOOL)));
  }
}
