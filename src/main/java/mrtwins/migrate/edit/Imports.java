package mrtwins.migrate.edit;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;
import mrtwins.source.Node;
import mrtwins.source.SourceFile;

/**
 * Finishes a file: spells the marked classes, imports them, and drops imports that it has lost the
 * use of.
 */
public final class Imports {
  private static final Pattern COMMENTS_AND_STRINGS =
      Pattern.compile("\"(?:\\\\.|[^\"\\\\\n])*+\"|//.*|(?s)/\\*.*?\\*/");

  private static final Pattern WORD = Pattern.compile("\\p{javaJavaIdentifierPart}+");

  private final Edits edits;
  private final Node root;
  private final Predicate<String> isReplaced;
  private final List<Node> imports;
  private final Map<String, String> meanings = new HashMap<>();

  private Imports(Edits edits, Node root, Predicate<String> isReplaced) {
    this.edits = edits;
    this.root = root;
    this.isReplaced = isReplaced;
    this.imports = root.children().stream().filter(node -> node.is(ImportTree.class)).toList();
  }

  /**
   * {@code isReplaced} picks the classes, and packages with ".*", that the edits leave no use of.
   */
  public static SourceFile finish(Edits edits, Node root, Predicate<String> isReplaced) {
    return new Imports(edits, root, isReplaced).finish();
  }

  private SourceFile finish() {
    SourceFile file = root.file();
    int bodyStart = imports.stream().mapToInt(Node::end).max().orElse(0);
    Set<String> before = wordsIn(file.text().substring(bodyStart));
    String after = edits.render(file, bodyStart, file.text().length());
    Set<String> wanted = new TreeSet<>();
    ClassNames.MARKED.matcher(after).results().forEach(found -> wanted.add(found.group(1)));
    Set<String> remaining = wordsIn(ClassNames.MARKED.matcher(after).replaceAll(" "));
    Set<Node> gone = new HashSet<>();
    for (Node each : imports) {
      String name = nameOf(each);
      if ((isReplaced.test(name) && !((ImportTree) each.tree()).isStatic())
          || (!wanted.contains(name)
              && before.contains(simple(name))
              && !remaining.contains(simple(name)))) {
        gone.add(each);
      } else {
        meanings.put(simple(name), name);
      }
    }
    Set<String> present = new HashSet<>(meanings.values());
    learnNamesInUse(wanted, gone);
    wanted.forEach(name -> meanings.putIfAbsent(simple(name), name));
    List<String> added =
        wanted.stream()
            .filter(name -> isSimple(name) && !present.contains(name) && !isInScope(name, present))
            .toList();
    rewrite(gone, added);
    String text = edits.render(file, 0, file.text().length());
    return file.with(
        ClassNames.MARKED
            .matcher(text)
            .replaceAll(
                found ->
                    Matcher.quoteReplacement(
                        isSimple(found.group(1)) ? simple(found.group(1)) : found.group(1))));
  }

  /** Also asks for the classes that came by a wildcard that goes. */
  private void learnNamesInUse(Set<String> wanted, Set<Node> gone) {
    Set<String> lostWildcards = gone.stream().map(Imports::nameOf).collect(Collectors.toSet());
    for (Node node :
        root.all()
            .filter(node -> node.is(IdentifierTree.class) || node.is(ClassTree.class))
            .toList()) {
      if (node.element() instanceof TypeElement type
          && !isReplaced.test(type.getQualifiedName().toString())) {
        String name = type.getQualifiedName().toString();
        meanings.putIfAbsent(node.name(), name);
        if (lostWildcards.contains(packageOf(name) + ".*")) {
          wanted.add(name);
        }
      }
    }
  }

  private void rewrite(Set<Node> gone, List<String> added) {
    Blocks blocks = new Blocks(edits);
    Map<Node, List<String>> lines = new LinkedHashMap<>();
    List<Node> plain =
        imports.stream().filter(each -> !((ImportTree) each.tree()).isStatic()).toList();
    if (plain.isEmpty() && !added.isEmpty()) {
      Node first =
          root.children().stream()
              .filter(node -> node.is(ClassTree.class))
              .findFirst()
              .orElseThrow();
      int start = Blocks.startWithComments(first);
      edits.splice(
          first, start, start + 1, statements(added) + "\n\n" + Edits.quote(start, start + 1));
    } else {
      added.forEach(
          name ->
              lines.computeIfAbsent(neighbour(plain, name), unused -> new ArrayList<>()).add(name));
    }
    lines.forEach(
        (anchor, names) -> {
          if (!gone.remove(anchor)) {
            names.add(nameOf(anchor));
          }
          edits.splice(
              anchor, anchor.start(), anchor.end(), statements(names.stream().sorted().toList()));
        });
    gone.forEach(blocks::remove);
  }

  /**
   * Among the imports that share most of its package, the last that sorts before it, or else the
   * first.
   */
  private static Node neighbour(List<Node> imports, String name) {
    Function<Node, Integer> kinship =
        each ->
            Math.min(3, Math.abs(Arrays.mismatch(nameOf(each).split("\\."), name.split("\\."))));
    int closest = imports.stream().mapToInt(kinship::apply).max().orElseThrow();
    List<Node> kin = imports.stream().filter(each -> kinship.apply(each) == closest).toList();
    return kin.stream()
        .filter(each -> nameOf(each).compareTo(name) < 0)
        .max(Comparator.comparing(Imports::nameOf))
        .orElse(kin.get(0));
  }

  private static String statements(List<String> names) {
    return names.stream().map(name -> "import " + name + ";").collect(Collectors.joining("\n"));
  }

  private boolean isSimple(String className) {
    return className.equals(meanings.get(simple(className)));
  }

  private boolean isInScope(String className, Set<String> present) {
    String home = packageOf(className);
    boolean ownPackage =
        home.equals(Objects.toString(((CompilationUnitTree) root.tree()).getPackageName(), ""));
    boolean byWildcard =
        home.startsWith("java.")
            && imports.stream().anyMatch(each -> nameOf(each).equals(home + ".*"));
    return ownPackage || byWildcard || home.equals("java.lang") || present.contains(className);
  }

  /** In code and in Javadoc. */
  private static Set<String> wordsIn(String text) {
    String code =
        COMMENTS_AND_STRINGS
            .matcher(text)
            .replaceAll(found -> found.group().startsWith("/**") ? "$0" : " ");
    return WORD.matcher(code).results().map(MatchResult::group).collect(Collectors.toSet());
  }

  private static String nameOf(Node anImport) {
    return ((ImportTree) anImport.tree()).getQualifiedIdentifier().toString();
  }

  private static String simple(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  private static String packageOf(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('.')));
  }
}
