package mrtwins.migrate.model;

import com.sun.source.tree.ImportTree;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import mrtwins.reference.ClassMap;
import mrtwins.source.Code;
import mrtwins.source.Node;
import mrtwins.source.SourceFile;

/** What holds for a tree, whichever of its files get ported. */
public final class Survey {
  public final Code code;
  public final Tasks tasks;
  public final Hooks hooks;
  public final Flow flow;

  /** The roots of the files in which a port has something to do. */
  public final List<Node> files;

  private final Map<Node, Set<SourceFile>> used = new HashMap<>();

  public Survey(Code code) {
    this.code = code;
    this.tasks = new Tasks(code);
    this.hooks = new Hooks(code, tasks);
    Set<SourceFile> ofTasks =
        tasks
            .all()
            .filter(task -> task.shape() != Task.Shape.HOST)
            .flatMap(task -> task.classes().stream())
            .map(Node::file)
            .collect(Collectors.toSet());
    this.files =
        code.files.stream()
            .filter(
                root ->
                    ofTasks.contains(root.file())
                        || root.all()
                            .anyMatch(node -> Legacy.touches(node) || importsLegacyPackage(node)))
            .toList();
    this.flow = new Flow(code, files);
  }

  private static boolean importsLegacyPackage(Node node) {
    return node.tree() instanceof ImportTree anImport
        && isLegacyWildcard(anImport.getQualifiedIdentifier().toString());
  }

  public static boolean isLegacyWildcard(String imported) {
    return imported.startsWith(ClassMap.LEGACY) && imported.matches("[a-z.]*\\*");
  }

  /** The other files whose classes or members a file names. */
  public Set<SourceFile> usedBy(Node root) {
    return used.computeIfAbsent(root, this::findUsed);
  }

  private Set<SourceFile> findUsed(Node root) {
    return root.all()
        .filter(Node::isName)
        .flatMap(node -> code.declaration(node.element()).stream())
        .map(Node::file)
        .filter(file -> !file.equals(root.file()))
        .collect(Collectors.toSet());
  }
}
