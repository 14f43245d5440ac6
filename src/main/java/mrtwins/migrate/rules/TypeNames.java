package mrtwins.migrate.rules;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import mrtwins.migrate.edit.ClassNames;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.reference.ClassMap;
import mrtwins.source.Node;

/** Each legacy class that is still named gives way to its modern one. */
final class TypeNames {
  private static final Map<String, String> REPLACEMENTS =
      Map.ofEntries(
          Map.entry("JobConf", "Job"),
          Map.entry("RunningJob", "Job"),
          Map.entry("JobClient", "Cluster"),
          Map.entry("ClusterStatus", "ClusterMetrics"),
          Map.entry("Reporter", "MapContext"),
          Map.entry("lib.IdentityMapper", "Mapper"),
          Map.entry("lib.IdentityReducer", "Reducer"),
          Map.entry("Task.Counter", "TaskCounter"));

  private static final Map<String, String> SUPPORTED =
      Map.of(
          "lib.TokenCountMapper", "TokenCountMapper",
          "lib.MultipleOutputFormat", "RoutingOutputFormat",
          "lib.MultipleTextOutputFormat", "RoutingOutputFormat.ToText",
          "lib.MultipleSequenceFileOutputFormat", "RoutingOutputFormat.ToSequenceFiles");

  private TypeNames() {}

  static Optional<String> modernName(String legacy) {
    String relative = legacy.substring(ClassMap.LEGACY.length());
    return Legacy.twinOf(legacy)
        .or(
            () ->
                Optional.ofNullable(REPLACEMENTS.get(relative))
                    .map(name -> ClassMap.MODERN + name));
  }

  static void apply(Port port) {
    for (Node name :
        port.open(ExpressionTree.class)
            .filter(node -> node.isName() && Legacy.isClass(node.element()))
            .toList()) {
      if (port.isOpen(name)) {
        name.enclosing(ImportTree.class)
            .ifPresentOrElse(
                anImport -> portStaticImport(port, anImport, name),
                () -> replace(port, name, (TypeElement) requireNonNull(name.element())));
      }
    }
  }

  private static void portStaticImport(Port port, Node anImport, Node owner) {
    if (((ImportTree) anImport.tree()).isStatic()) {
      Legacy.twinOf(String.valueOf(owner.element()))
          .ifPresentOrElse(twin -> port.rewrite(owner, "%s", twin), () -> port.remove(anImport));
    }
  }

  private static void replace(Port port, Node name, TypeElement legacy) {
    String relative = legacy.toString().substring(ClassMap.LEGACY.length());
    Optional<TypeElement> modern =
        modernName(legacy.toString()).map(port.code.elements::getTypeElement);
    String support = SUPPORTED.get(relative);
    if (support != null) {
      String top = support.replaceFirst("\\..*", "");
      port.rewrite(name, "%s%s", port.support.need(top, name), support.substring(top.length()));
    } else if (relative.equals("OutputCollector")
        && name.parent().is(ParameterizedTypeTree.class)) {
      port.rewrite(
          name.parent(),
          "#TaskInputOutputContext<?, ?, %s, %s>",
          name.parent().children().get(1),
          name.parent().children().get(2));
    } else if (relative.equals("Reporter")
        && !name.parent().is(ClassTree.class)
        && !name.parent().is(NewClassTree.class)) {
      port.rewrite(name, "#TaskAttemptContext");
    } else if (modern.isPresent() && !relative.equals("Reporter")) {
      boolean inherited =
          name.is(IdentifierTree.class)
              && legacy.getNestingKind() == NestingKind.MEMBER
              && modern.get().getNestingKind() == NestingKind.MEMBER
              && !isImported(name, legacy);
      port.rewrite(name, "%s", inherited ? name.name() : ClassNames.of(modern.get()));
    } else {
      port.refuse(name, TwinMembers.idFor(legacy), legacy.getSimpleName() + " has no modern twin.");
    }
  }

  private static boolean isImported(Node name, TypeElement type) {
    return name.code.uses(type).stream()
        .anyMatch(use -> use.file().equals(name.file()) && use.parent().is(ImportTree.class));
  }
}
