package mrtwins.migrate.edit;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import java.util.regex.Pattern;
import mrtwins.source.Node;
import mrtwins.text.Lines;

/** A file's line end and its step of indentation, which new code follows. */
public record Style(String lineEnd, String step) {
  public static Style of(Node root) {
    String text = root.file().text();
    int firstEnd = Tokens.lineEnd(text, 0);
    String lineEnd =
        firstEnd == text.length() ? "\n" : text.substring(firstEnd, Tokens.nextLine(text, 0));
    String step =
        root.children().stream()
            .filter(node -> node.is(ClassTree.class))
            .flatMap(type -> type.children().stream())
            .filter(
                member ->
                    member.is(MethodTree.class)
                        || member.is(VariableTree.class)
                        || member.is(ClassTree.class))
            .map(member -> Tokens.indentation(text, Math.max(0, member.start())))
            .filter(indentation -> !indentation.isEmpty())
            .findFirst()
            .orElse("  ");
    return new Style(lineEnd, step);
  }

  /** In new code, \n starts a line at the indentation, \r one at the margin, and \t is a step. */
  public String layOut(String code, String indentation) {
    return Pattern.compile("\n(?=[\n\r])|[\n\r\t]")
        .matcher(code)
        .replaceAll(
            found -> {
              boolean blank = found.end() < code.length() && Lines.isEnd(code.charAt(found.end()));
              return switch (found.group()) {
                case "\t" -> step;
                case "\n" -> blank ? lineEnd : lineEnd + indentation;
                default -> lineEnd;
              };
            });
  }

  String indentFurther(String text) {
    return text.replaceAll("(\r\n|\n|\r)(?![\r\n])", "$1" + step);
  }

  String indentLess(String text) {
    return text.replace(lineEnd + step, lineEnd);
  }
}
