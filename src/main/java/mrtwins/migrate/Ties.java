package mrtwins.migrate;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.Forms;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.source.Code;
import mrtwins.source.Finding;
import mrtwins.source.Node;
import mrtwins.source.SourceFile;

/**
 * Which files must be left as they are when another is, since they would no longer fit together.
 */
final class Ties {
  private final Map<SourceFile, Set<SourceFile>> dependants = new HashMap<>();

  Ties(Port port) {
    for (Node root : port.survey.files) {
      root.all().forEach(node -> tie(port, node));
    }
    port.survey
        .tasks
        .all()
        .forEach(task -> task.classes().forEach(type -> join(type.file(), task.root().file())));
  }

  private void tie(Port port, Node node) {
    Code code = port.code;
    if (node.is(MethodTree.class)
        && node.element() instanceof ExecutableElement method
        && Legacy.isIn(method.asType())) {
      code.overridden(method)
          .forEach(
              parent ->
                  code.declaration(parent).ifPresent(other -> join(node.file(), other.file())));
    } else if (node.constant().orElse(null) instanceof String text
        && text.matches("[\\w.$]+\\.[A-Z][\\w$]*")) {
      code.declaration(code.elements.getTypeElement(text.replace('$', '.')))
          .ifPresent(other -> join(node.file(), other.file()));
    } else if (node.isName() || node.is(NewClassTree.class)) {
      code.declaration(node.element())
          .filter(other -> !other.file().equals(node.file()))
          .ifPresent(other -> tieUse(port, node, other));
    }
  }

  private void tieUse(Port port, Node use, Node declaration) {
    Element element = requireNonNull(declaration.element());
    if (element instanceof TypeElement type) {
      boolean qualifier =
          use.parent().is(ImportTree.class)
              || (use.parent().is(MemberSelectTree.class) && !use.parent().name().equals("class"));
      if (!qualifier
          && (Legacy.isComponent(port.code, type)
              || (use.parent().is(ClassTree.class) && Legacy.touches(declaration)))) {
        join(use.file(), declaration.file());
      }
      return;
    }
    boolean passesJob =
        (use.is(NewClassTree.class) ? use : use.parent())
            .arguments().stream().anyMatch(argument -> argument.isA(Legacy.JOB_CONF));
    if (Legacy.isIn(element.asType()) && !stillTakesJobConf(port, element)) {
      join(use.file(), declaration.file());
    } else if (Legacy.isIn(element.asType())
        || (passesJob && declaration.all().anyMatch(Legacy::touches))) {
      follow(declaration.file(), use.file());
    }
  }

  /** Legacy code can still call a method whose JobConfs have become Configurations. */
  private static boolean stillTakesJobConf(Port port, Element member) {
    return member instanceof ExecutableElement method
        && port.survey.hooks.of(method).isEmpty()
        && !Legacy.isIn(method.getReturnType())
        && method.getParameters().stream()
            .allMatch(
                each ->
                    !Legacy.isIn(each.asType())
                        || (Forms.isSlot(each) && port.forms.of(each) == Form.CONFIGURATION));
  }

  private void join(SourceFile one, SourceFile other) {
    follow(one, other);
    follow(other, one);
  }

  private void follow(SourceFile leader, SourceFile dependant) {
    dependants.computeIfAbsent(leader, unused -> new LinkedHashSet<>()).add(dependant);
  }

  /** Adds the files that go with those left, each with the cause that it shares. */
  void spread(Map<SourceFile, Finding> left) {
    for (Deque<SourceFile> pending = new ArrayDeque<>(left.keySet()); !pending.isEmpty(); ) {
      SourceFile file = pending.pop();
      for (SourceFile dependant : dependants.getOrDefault(file, Set.of())) {
        if (left.putIfAbsent(dependant, left.get(file)) == null) {
          pending.add(dependant);
        }
      }
    }
  }
}
