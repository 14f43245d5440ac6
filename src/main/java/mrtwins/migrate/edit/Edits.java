package mrtwins.migrate.edit;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mrtwins.source.Code;
import mrtwins.source.Node;
import mrtwins.source.SourceFile;

/**
 * Replacements of ranges of text. New code may quote old ranges, which then appear with their own
 * edits, so rules need not know of each other. An edit that quotes its own range wraps it; of two
 * that replace one range, the first stands.
 */
public final class Edits {
  private static final Pattern QUOTE = Pattern.compile("\uFDD2(\\d+),(\\d+)([+<]?)(-\\d+)?\uFDD3");

  private record Edit(int start, int end, int rank, String code) {}

  private final Map<SourceFile, List<Edit>> edits = new HashMap<>();
  private final Map<SourceFile, Style> styles = new HashMap<>();

  public Edits(Code code) {
    code.files.forEach(root -> styles.put(root.file(), Style.of(root)));
  }

  /** Formats new code: {@code #Name} is a class to import, and a node is quoted. */
  public static String code(String template, Object... arguments) {
    Object[] quoted =
        Stream.of(arguments)
            .map(each -> each instanceof Node node ? quote(node.start(), node.end()) : each)
            .toArray();
    return String.format(Locale.ROOT, ClassNames.expand(template), quoted);
  }

  public static String quote(int start, int end) {
    return "\uFDD2" + start + "," + end + "\uFDD3";
  }

  /** With its lines after the first a step further in. */
  public static String quoteIndented(int start, int end) {
    return "\uFDD2" + start + "," + end + "+\uFDD3";
  }

  /** With its lines after the first a step further out. */
  public static String quoteOutdented(int start, int end) {
    return "\uFDD2" + start + "," + end + "<\uFDD3";
  }

  /** Fit to stand before a dot. */
  public static String primary(Node expression) {
    boolean tight =
        expression.isName()
            || Stream.of(
                    MethodInvocationTree.class,
                    NewClassTree.class,
                    ParenthesizedTree.class,
                    ArrayAccessTree.class,
                    LiteralTree.class)
                .anyMatch(expression::is);
    return code(tight ? "%s" : "(%s)", expression);
  }

  public void replace(Node node, String template, Object... arguments) {
    splice(node, node.start(), node.end(), code(template, arguments));
  }

  /** New lines are indented like the first line of {@code near}. */
  public void splice(Node near, int start, int end, String code) {
    splice(near.file(), start, end, Tokens.indentation(near.file().text(), near.start()), code);
  }

  void splice(SourceFile file, int start, int end, String indentation, String code) {
    List<Edit> list = edits.computeIfAbsent(file, unused -> new ArrayList<>());
    boolean wraps = code.contains(quote(start, end)) || code.contains(quoteIndented(start, end));
    int order = list.size() + 1;
    list.add(new Edit(start, end, wraps ? -order : order, style(file).layOut(code, indentation)));
  }

  void wrapInnermost(SourceFile file, int start, int end, String indentation, String code) {
    List<Edit> list = edits.computeIfAbsent(file, unused -> new ArrayList<>());
    list.add(
        new Edit(
            start, end, Integer.MAX_VALUE - list.size(), style(file).layOut(code, indentation)));
  }

  /** Puts other code in a node's place, and gives code that shows the node as it was until now. */
  String displace(Node node, String code) {
    List<Edit> list = edits.computeIfAbsent(node.file(), unused -> new ArrayList<>());
    int rank = -(list.size() + 1);
    list.add(new Edit(node.start(), node.end(), rank, code));
    return "\uFDD2" + node.start() + "," + node.end() + rank + "\uFDD3";
  }

  public Style style(SourceFile file) {
    return requireNonNull(styles.get(file));
  }

  public boolean touches(SourceFile file) {
    return edits.containsKey(file);
  }

  /** A range with its edits. Classes are still marked. */
  String render(SourceFile file, int from, int to) {
    List<Edit> outermostFirst = new ArrayList<>(edits.getOrDefault(file, List.of()));
    outermostFirst.sort(
        Comparator.comparingInt(Edit::start)
            .thenComparingInt(edit -> -edit.end)
            .thenComparingInt(Edit::rank));
    return render(file, from, to, outermostFirst);
  }

  private String render(SourceFile file, int from, int to, List<Edit> candidates) {
    StringBuilder text = new StringBuilder();
    int at = from;
    for (Edit edit : candidates) {
      boolean vacatesQuote = edit.code.isEmpty() && edit.start == from && edit.end == to;
      if (edit.start >= at && edit.end <= to && !vacatesQuote) {
        List<Edit> others = candidates.stream().filter(other -> other.rank != edit.rank).toList();
        text.append(file.text(), at, edit.start);
        text.append(
            QUOTE
                .matcher(edit.code)
                .replaceAll(quote -> Matcher.quoteReplacement(renderQuote(file, quote, others))));
        at = edit.end;
      }
    }
    return text.append(file.text(), at, to).toString();
  }

  private String renderQuote(SourceFile file, MatchResult quote, List<Edit> candidates) {
    int start = Integer.parseInt(quote.group(1));
    int end = Integer.parseInt(quote.group(2));
    int floor = quote.group(4) == null ? Integer.MIN_VALUE : Integer.parseInt(quote.group(4));
    String text =
        render(
            file,
            start,
            end,
            candidates.stream()
                .filter(edit -> edit.start != start || edit.end != end || edit.rank > floor)
                .toList());
    return switch (quote.group(3)) {
      case "+" -> style(file).indentFurther(text);
      case "<" -> style(file).indentLess(text);
      default -> text;
    };
  }
}
