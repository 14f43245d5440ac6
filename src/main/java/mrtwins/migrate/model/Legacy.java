package mrtwins.migrate.model;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import mrtwins.migrate.edit.ClassNames;
import mrtwins.reference.ClassMap;
import mrtwins.source.Code;
import mrtwins.source.Node;
import org.jspecify.annotations.Nullable;

/** The legacy API's types, as they show in resolved code. */
public final class Legacy {
  public static final String JOB_CONF = name("JobConf");
  public static final String JOB_CLIENT = name("JobClient");
  public static final String MAPPER = name("Mapper");
  public static final String REDUCER = name("Reducer");
  public static final String MAP_RUNNABLE = name("MapRunnable");
  public static final String BASE = name("MapReduceBase");
  public static final String CONFIGURABLE = name("JobConfigurable");
  public static final String COLLECTOR = name("OutputCollector");
  public static final String REPORTER = name("Reporter");
  public static final String READER = name("RecordReader");
  public static final String CONFIGURATION = "org.apache.hadoop.conf.Configuration";

  /** Deprecated, but at home in both APIs. */
  public static final String CACHE = "org.apache.hadoop.filecache.DistributedCache";

  private Legacy() {}

  public static String name(String relative) {
    return ClassMap.LEGACY + relative;
  }

  /** Whether a port must replace this class. Hadoop's runtime classes in the same package stay. */
  public static boolean isClass(String name) {
    if (!name.startsWith(ClassMap.LEGACY)) {
      return false;
    }
    return ClassMap.of(name)
        .map(entry -> entry.kind() != ClassMap.Kind.KEEP)
        .orElseGet(() -> name.startsWith(name("Task.")) || isClass(outer(name)));
  }

  /** The modern class of the same use, nested ones too. */
  public static Optional<String> twinOf(String name) {
    if (ClassMap.of(name).isPresent() || !name.startsWith(ClassMap.LEGACY)) {
      return ClassMap.twinOf(name);
    }
    return twinOf(outer(name)).map(twin -> twin + name.substring(name.lastIndexOf('.')));
  }

  /** A type as code, with twins in place of its legacy classes. */
  public static String spell(TypeMirror type) {
    return ClassNames.of(type, name -> twinOf(name).orElse(name));
  }

  public static String spellArguments(List<? extends TypeMirror> types) {
    return types.isEmpty()
        ? ""
        : types.stream().map(Legacy::spell).collect(Collectors.joining(", ", "<", ">"));
  }

  private static String outer(String name) {
    return name.substring(0, name.lastIndexOf('.'));
  }

  public static boolean isClass(@Nullable Element element) {
    return element instanceof TypeElement type
        && type.asType().getKind() != TypeKind.ERROR
        && isClass(type.getQualifiedName().toString());
  }

  /** Whether a legacy class declares this method, constructor or field. */
  public static boolean isMember(@Nullable Element element) {
    return (element instanceof ExecutableElement || element instanceof VariableElement)
        && isClass(element.getEnclosingElement());
  }

  /** Whether the type is that very class, and no subclass. */
  public static boolean isExactly(@Nullable TypeMirror type, String className) {
    return type instanceof DeclaredType declared
        && type.getKind() == TypeKind.DECLARED
        && ((TypeElement) declared.asElement()).getQualifiedName().contentEquals(className);
  }

  public static boolean isIn(@Nullable TypeMirror type) {
    return mentions(type, Legacy::isClass);
  }

  public static boolean mentions(@Nullable TypeMirror type, Predicate<String> wanted) {
    if (type instanceof DeclaredType declared && type.getKind() == TypeKind.DECLARED) {
      return wanted.test(declared.asElement().toString())
          || declared.getTypeArguments().stream().anyMatch(each -> mentions(each, wanted));
    }
    if (type instanceof ArrayType array && type.getKind() == TypeKind.ARRAY) {
      return mentions(array.getComponentType(), wanted);
    }
    if (type instanceof ExecutableType method && type.getKind() == TypeKind.EXECUTABLE) {
      return mentions(method.getReturnType(), wanted)
          || method.getParameterTypes().stream().anyMatch(each -> mentions(each, wanted));
    }
    return type instanceof WildcardType wildcard && mentions(wildcard.getExtendsBound(), wanted);
  }

  /** Whether it extends legacy types, other than just to be configured. */
  public static boolean isComponent(Code code, TypeElement type) {
    return code.supertypes(type).stream()
        .anyMatch(name -> isClass(name) && !name.equals(CONFIGURABLE) && !name.equals(BASE));
  }

  /** Whether a port has anything to do at this node. */
  public static boolean touches(Node node) {
    if (node.is(ClassTree.class) && node.element() instanceof TypeElement type) {
      return node.code.supertypes(type).stream().anyMatch(Legacy::isClass);
    }
    return node.is(ExpressionTree.class)
        && (isIn(node.type()) || node.isA(JOB_CONF) || isMember(node.element()));
  }
}
