package mrtwins.migrate.rules;

import com.sun.source.tree.ClassTree;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.edit.Header;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.migrate.model.Tasks;
import mrtwins.source.Node;

/** Partitioners, formats, splits, readers and writers extend the classes that were interfaces. */
final class Components {
  private Components() {}

  static void apply(Port port) {
    for (Node type : port.all(ClassTree.class).toList()) {
      for (Node written : Header.interfacesOf(type)) {
        if (port.isOpen(written) && becomesClass(port, written) && !type.name().isEmpty()) {
          extend(port, type, written);
        }
      }
    }
  }

  private static boolean becomesClass(Port port, Node written) {
    return port.code
        .classOf(written.type())
        .flatMap(type -> Legacy.twinOf(type.toString()))
        .map(port.code.elements::getTypeElement)
        .filter(twin -> twin.getKind().isClass())
        .isPresent();
  }

  private static void extend(Port port, Node type, Node written) {
    Header header = port.header(type);
    String parent = Tasks.superclassName(type);
    String name = port.code.classOf(written.type()).orElseThrow().toString();
    if (Tasks.superclass(type).filter(each -> port.code.isA(each.asType(), name)).isPresent()) {
      port.dropSupertype(written);
      return;
    }
    if (parent.equals(Tasks.CONFIGURED)) {
      Configurables.replaceConfigured(port, type);
    } else if (!parent.equals("java.lang.Object") && !parent.equals(Legacy.BASE)) {
      port.refuse(
          written,
          "no-twin",
          "The modern "
              + name.substring(name.lastIndexOf('.') + 1)
              + " is a class, and "
              + type.name()
              + " extends another.");
    }
    Header.superclassOf(type).ifPresent(port::drop);
    header.removeInterface(written);
    header.extend(Edits.code("%s", written));
    if (written.isA(Legacy.name("InputSplit"))
        && Header.interfacesOf(type).stream()
            .noneMatch(each -> each != written && each.isA("org.apache.hadoop.io.Writable"))) {
      header.implement(Edits.code("#Writable"));
    }
  }

  /** Whether nothing but the legacy interface stands above the class, written or anonymous. */
  static boolean isFirstToImplement(Port port, Node type, String legacyInterface) {
    return Tasks.superclass(type)
        .filter(parent -> port.code.isA(parent.asType(), legacyInterface))
        .isEmpty();
  }
}
