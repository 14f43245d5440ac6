package mrtwins.migrate.rules;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import mrtwins.migrate.edit.Blocks;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.edit.Header;
import mrtwins.migrate.edit.Signatures;
import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.Hook;
import mrtwins.migrate.model.Hooks;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.migrate.model.Tasks;
import mrtwins.source.Code;
import mrtwins.source.Node;

/**
 * Hadoop calls {@code configure} on whatever it creates, but in a modern job it offers only {@code
 * setConf}. Classes that it may create become Configurable; the others keep a plain method.
 */
final class Configurables {
  static final String MODERN = "org.apache.hadoop.conf.Configurable";

  private Configurables() {}

  static void apply(Port port) {
    for (Node type : port.classes(Legacy.CONFIGURABLE)) {
      if (port.survey.tasks.of(type).isEmpty() || Tasks.isAlsoAnotherComponent(type)) {
        port(port, type);
      }
    }
    port.calls(Legacy.CONFIGURABLE, "configure").forEach(call -> redirect(port, call));
  }

  private static void port(Port port, Node type) {
    SplitTasks.leaveTaskTypes(port, type);
    Optional<Node> own = Hooks.methods(type, Hook.SETUP).filter(port::isLive).findFirst();
    if (own.isEmpty() && promises(type)) {
      port.blocks.addMember(
          type,
          "%svoid configure(#Configuration conf);",
          type.tree().getKind() == Tree.Kind.INTERFACE ? "" : "public abstract ");
    }
    own.ifPresent(method -> port(port, type, method));
  }

  private static void port(Port port, Node type, Node method) {
    port.claim(method);
    boolean inherits =
        Tasks.lineage(type)
            .skip(1)
            .anyMatch(parent -> Hooks.methods(parent, Hook.SETUP).anyMatch(port::isLive));
    boolean promised = isPromised(port, (TypeElement) requireNonNull(type.element()));
    boolean calledByHadoop =
        !inherits
            && type.tree().getKind() != Tree.Kind.INTERFACE
            && !type.isA(Tasks.TOOL)
            && (isCreatedByHadoop(port, type)
                || (!promised && port.code.uses(method.element()).isEmpty()));
    if (!promised && overridesOnlyHadoop(port, method)) {
      port.makePlain(method);
    }
    if (calledByHadoop) {
      port.later(() -> connect(port, type, method));
    }
  }

  /** Whether a supertype among the sources will declare configure. */
  private static boolean isPromised(Port port, TypeElement type) {
    return port.code.supertypes(type).stream()
        .skip(1)
        .flatMap(name -> port.code.declaration(port.code.elements.getTypeElement(name)).stream())
        .anyMatch(Configurables::promises);
  }

  private static boolean promises(Node type) {
    return type.is(ClassTree.class)
        && type.has(Modifier.ABSTRACT)
        && Header.interfacesOf(type).stream()
            .anyMatch(written -> Legacy.isExactly(written.type(), Legacy.CONFIGURABLE));
  }

  private static boolean isCreatedByHadoop(Port port, Node type) {
    return Legacy.isComponent(port.code, (TypeElement) requireNonNull(type.element()))
        || type.isA("org.apache.hadoop.io.RawComparator")
        || type.isA("org.apache.hadoop.io.Writable")
        || type.isA("org.apache.hadoop.fs.PathFilter")
        || port.calls("org.apache.hadoop.util.ReflectionUtils", "newInstance", "setConf").stream()
            .map(call -> call.name().equals("setConf") ? call.arguments().get(0) : call)
            .anyMatch(
                made ->
                    port.code
                        .classOf(made.type())
                        .filter(each -> type.isA(each.toString()))
                        .isPresent());
  }

  private static void connect(Port port, Node type, Node method) {
    String call =
        Edits.code("configure(%s);", argumentFor(port, method, "conf", Form.CONFIGURATION));
    Optional<Node> ownSetter =
        Blocks.members(type).stream().filter(member -> member.name().equals("setConf")).findFirst();
    if (ownSetter.isPresent()) {
      port.refuse(
          ownSetter.get(),
          "partitioner-configure",
          "Hadoop called both setConf and configure here. Merge them first.");
    } else if (type.isA(MODERN)
        || Legacy.twinOf(Tasks.superclassName(type))
            .filter(twin -> port.code.isA(port.code.elements.getTypeElement(twin).asType(), MODERN))
            .isPresent()) {
      port.blocks.addMember(
          type,
          "public void setConf(#Configuration conf) {\n\tsuper.setConf(conf);\n\tif (conf != null) {\n\t\t%s\n\t}\n}",
          call);
    } else {
      implement(port, type, "\n\t" + call);
    }
  }

  /** For a task that must give up Configured as its superclass. */
  static void replaceConfigured(Port port, Node type) {
    implement(port, type, "");
    type.all(MethodInvocationTree.class)
        .filter(
            call ->
                Blocks.isConstructorCall(call)
                    && call.calls(Tasks.CONFIGURED, "super")
                    && Legacy.isExactly(
                        Code.owner(requireNonNull(call.element())).asType(), Tasks.CONFIGURED)
                    && !call.arguments().isEmpty())
        .forEach(call -> port.signatures.rename(call, "setConf"));
  }

  private static void implement(Port port, Node type, String more) {
    String field = fieldName(port, type);
    port.header(type).implement(Edits.code("#Configurable"));
    port.blocks.addField(type, "private #Configuration %s;", field);
    port.blocks.addMember(type, "%s", accessors(field, more));
  }

  static String fieldName(Port port, Node type) {
    Set<String> fields =
        ElementFilter.fieldsIn(
                port.code.elements.getAllMembers((TypeElement) requireNonNull(type.element())))
            .stream()
            .map(field -> field.getSimpleName().toString())
            .collect(Collectors.toSet());
    return Stream.of("conf", "configuration", "hadoopConf")
        .filter(name -> !fields.contains(name))
        .findFirst()
        .orElse("hadoopConfiguration");
  }

  static String accessors(String field, String more) {
    return Edits.code(
        "public void setConf(#Configuration conf) {\n\tthis.%s = conf;%s\n}\n\npublic #Configuration getConf() {\n\treturn %s;\n}",
        field, more, field);
  }

  /** What to pass to a kept configure, given code of some form. */
  static String argumentFor(Port port, Node configure, String code, Form form) {
    Form wanted = port.forms.of(requireNonNull(Signatures.parameters(configure).get(0).element()));
    Optional<String> argument = form.convert(code, wanted).filter(unused -> wanted != Form.JOB);
    if (argument.isEmpty()) {
      port.refuse(
          configure,
          "partitioner-configure",
          "configure needs more than the Configuration that a modern job would give it.");
    }
    return argument.orElse(code);
  }

  static boolean overridesOnlyHadoop(Port port, Node method) {
    return port.code.overridden((ExecutableElement) requireNonNull(method.element())).stream()
        .allMatch(
            parent ->
                Legacy.isMember(parent)
                    || Code.owner(parent).toString().matches(".*\\.(Auto)?Closeable")
                    || port.code
                        .declaration(parent)
                        .filter(each -> !port.isLive(each))
                        .isPresent());
  }

  /**
   * A call of the interface's method, which a type among the sources will declare or Hadoop's twin
   * replaces.
   */
  private static void redirect(Port port, Node call) {
    if (!Legacy.isMember(call.element())) {
      return;
    }
    Node target = call.receiver().or(() -> call.enclosing(ClassTree.class)).orElseThrow();
    TypeElement type = port.code.classOf(target.type()).orElseThrow();
    if (port.code.declaration(type).filter(Configurables::promises).isPresent()
        || isPromised(port, type)) {
      port.claim(call);
      port.forms.as(call.arguments().get(0), Form.CONFIGURATION);
    } else if (target.text().equals("super")) {
      port.removeCall(call); // The setConf that calls this configure has called super.setConf.
    } else if (IdleHooks.isOfConfigurable(port, call)) {
      CallTable.rename(port, call, "setConf");
    } else if (Legacy.isExactly(target.type(), Legacy.name("Partitioner"))) {
      port.rewrite(
          call,
          "#ReflectionUtils.setConf(%s, %s)",
          target,
          port.forms.as(call.arguments().get(0), Form.CONFIGURATION));
    }
  }
}
