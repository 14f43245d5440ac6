package mrtwins.migrate.edit;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mrtwins.source.Node;
import mrtwins.text.Lines;

/** A file's line end, step of indentation and place for braces, which new code follows. */
public record Style(String lineEnd, String step, boolean bracesOnOwnLines) {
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
    Map<Boolean, Long> bodies =
        root.all(BlockTree.class)
            .filter(Node::isWritten)
            .collect(
                Collectors.partitioningBy(
                    block -> Tokens.startsLine(text, block.start()), Collectors.counting()));
    return new Style(lineEnd, step, bodies.getOrDefault(true, 0L) > bodies.getOrDefault(false, 0L));
  }

  /** In new code, \n starts a line at the indentation, \r one at the margin, and \t is a step. */
  public String layOut(String template, String indentation) {
    String code =
        bracesOnOwnLines
            ? template
                .replaceAll("(?m)^(\t*)\\} (catch)", "$1}\n$1$2")
                .replaceAll("(?m)^(\t*)(.*[^>\\s]) \\{$", "$1$2\n$1{")
            : template;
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
