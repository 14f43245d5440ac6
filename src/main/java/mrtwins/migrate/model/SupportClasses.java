package mrtwins.migrate.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import mrtwins.migrate.edit.ClassNames;
import mrtwins.migrate.edit.Edits;
import mrtwins.source.Node;
import mrtwins.source.SourceFile;
import org.apache.commons.io.IOUtils;

/** Small classes that the modern API lacks, written into the user's tree when a port needs them. */
public final class SupportClasses {
  private final Map<String, Node> firstUsers = new LinkedHashMap<>();

  /** The marked name of the class, which goes beside the first file that needs it. */
  public String need(String name, Node user) {
    Node first = firstUsers.computeIfAbsent(name, unused -> user.root());
    return ClassNames.mark(packageOf(first).map(home -> home + ".").orElse("") + name);
  }

  private static Optional<String> packageOf(Node root) {
    return Optional.ofNullable(((CompilationUnitTree) root.tree()).getPackageName())
        .map(Object::toString);
  }

  /** Each with the root of the file that it stands beside. An earlier port's copy serves again. */
  public Map<SourceFile, Node> files(Edits edits) throws IOException {
    Map<SourceFile, Node> files = new LinkedHashMap<>();
    for (Map.Entry<String, Node> entry : firstUsers.entrySet()) {
      SourceFile beside = entry.getValue().file();
      Path path = beside.path().resolveSibling(entry.getKey() + ".java");
      if (!Files.exists(path)) {
        String template =
            IOUtils.resourceToString("/mrtwins/migrate/" + entry.getKey() + ".txt", UTF_8);
        String text =
            packageOf(entry.getValue()).map(home -> "package " + home + ";\n\n").orElse("")
                + template;
        files.put(
            new SourceFile(
                path,
                path.normalize().toString(),
                edits.style(beside).layOut(text, ""),
                beside.charset()),
            entry.getValue());
      }
    }
    return files;
  }
}
