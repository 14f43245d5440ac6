package mrtwins.migrate.edit;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mrtwins.source.Node;

/**
 * A class's type parameters and supertypes, which several rules may change before it is written.
 */
public final class Header {
  static final int LINE_WIDTH = 100;

  private final Node type;
  private final List<Node> written = new ArrayList<>();
  private final Map<Object, String> interfaces = new LinkedHashMap<>();
  private String superclass = "";
  private String newTypeParameters = "";

  public Header(Node type) {
    this.type = type;
    superclassOf(type)
        .ifPresent(
            parent -> {
              written.add(parent);
              superclass = Edits.code("%s", parent);
            });
    for (Node each : interfacesOf(type)) {
      written.add(each);
      interfaces.put(each, Edits.code("%s", each));
    }
  }

  public static Optional<Node> superclassOf(Node type) {
    return Optional.ofNullable(((ClassTree) type.tree()).getExtendsClause()).map(type.code::node);
  }

  public static List<Node> interfacesOf(Node type) {
    return ((ClassTree) type.tree()).getImplementsClause().stream().map(type.code::node).toList();
  }

  /** Empty code stands for none. */
  public void extend(String code) {
    superclass = code;
  }

  public void implement(String code) {
    interfaces.put(code, code);
  }

  public void removeInterface(Node written) {
    interfaces.remove(written);
  }

  public void addTypeParameters(String names) {
    newTypeParameters = names;
  }

  public void write(Edits edits) {
    String text = type.file().text();
    ClassTree tree = (ClassTree) type.tree();
    int modifiersEnd = Math.max(type.start(), type.code.node(tree.getModifiers()).end());
    int start = Tokens.find(text, modifiersEnd + 1, type.name()) + type.name().length() - 1;
    String opening =
        text.charAt(start) + (newTypeParameters.isEmpty() ? "" : "<" + newTypeParameters + ">");
    if (!tree.getTypeParameters().isEmpty()) {
      start =
          Tokens.find(
              text,
              type.code
                  .node(tree.getTypeParameters().get(tree.getTypeParameters().size() - 1))
                  .end(),
              ">");
      opening = newTypeParameters.isEmpty() ? ">" : ", " + newTypeParameters + ">";
    }
    int end = written.isEmpty() ? start + 1 : written.get(written.size() - 1).end();
    int longest = written.stream().mapToInt(each -> each.text().length()).max().orElse(0);
    boolean wide =
        start - Tokens.lineStart(text, start) + opening.length() + longest + " extends  {".length()
            > LINE_WIDTH;
    String gap = wide ? "\n\t\t" : " ";
    String keyword = tree.getKind() == Tree.Kind.INTERFACE ? "extends " : "implements ";
    String code =
        opening
            + Tokens.comments(type, start, end)
            + (superclass.isEmpty() ? "" : gap + "extends " + superclass)
            + (interfaces.isEmpty() ? "" : gap + keyword + String.join(", ", interfaces.values()));
    edits.splice(type, start, end, code);
  }
}
