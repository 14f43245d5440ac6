package mrtwins.migrate.edit;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** Marks the classes that new code names, so that {@link Imports} can spell and import them. */
public final class ClassNames {
  /** Between two of Unicode's noncharacters. */
  static final Pattern MARKED = Pattern.compile("\uFDD0([^\uFDD1]*)\uFDD1");

  private static final Map<String, String> SHORTHANDS = new HashMap<>();

  static {
    know("java.io", "IOException UncheckedIOException");
    know("java.util", "ArrayList Arrays Iterator List");
    know("org.apache.hadoop.conf", "Configurable Configuration");
    know("org.apache.hadoop.fs", "FileSystem Path");
    know("org.apache.hadoop.io", "Text Writable WritableUtils");
    know("org.apache.hadoop.io.compress", "CompressionCodec");
    know("org.apache.hadoop.util", "ReflectionUtils");
    know(
        "org.apache.hadoop.mapreduce",
        "Cluster InputSplit Job JobContext JobStatus MapContext Mapper MRJobConfig OutputCommitter Reducer TaskAttemptContext TaskAttemptID TaskCounter TaskInputOutputContext TaskType");
    know(
        "org.apache.hadoop.mapreduce.lib.input",
        "FileInputFormat FileInputFormatCounter FileSplit");
    know("org.apache.hadoop.mapreduce.lib.jobcontrol", "ControlledJob");
    know(
        "org.apache.hadoop.mapreduce.lib.output",
        "FileOutputCommitter FileOutputFormat MapFileOutputFormat NamedCommitterFactory PathOutputCommitterFactory");
    know(
        "org.apache.hadoop.mapreduce.lib.partition",
        "KeyFieldBasedComparator KeyFieldBasedPartitioner");
    know("org.apache.hadoop.mapreduce.task", "TaskAttemptContextImpl");
  }

  private ClassNames() {}

  private static void know(String packageName, String names) {
    Stream.of(names.split(" ")).forEach(name -> SHORTHANDS.put(name, packageName + "." + name));
  }

  public static String mark(String topLevelClass) {
    return "\uFDD0" + topLevelClass + "\uFDD1";
  }

  /** Turns each {@code #Name} into a marked class. */
  static String expand(String template) {
    return Pattern.compile("#(\\w+)")
        .matcher(template)
        .replaceAll(found -> mark(requireNonNull(SHORTHANDS.get(found.group(1)), found.group())));
  }

  public static String of(TypeElement type) {
    return type.getEnclosingElement() instanceof TypeElement outer
        ? of(outer) + "." + type.getSimpleName()
        : mark(type.getQualifiedName().toString());
  }

  /** {@code renamed} maps the names of top-level classes. */
  public static String of(TypeMirror type, UnaryOperator<String> renamed) {
    if (type instanceof DeclaredType declared) {
      String name =
          MARKED
              .matcher(of((TypeElement) declared.asElement()))
              .replaceAll(found -> Matcher.quoteReplacement(mark(renamed.apply(found.group(1)))));
      List<String> arguments =
          declared.getTypeArguments().stream().map(each -> of(each, renamed)).toList();
      return arguments.isEmpty() ? name : name + "<" + String.join(", ", arguments) + ">";
    }
    if (type instanceof ArrayType array) {
      return of(array.getComponentType(), renamed) + "[]";
    }
    if (type instanceof WildcardType wildcard && wildcard.getExtendsBound() != null) {
      return "? extends " + of(wildcard.getExtendsBound(), renamed);
    }
    return type.toString();
  }
}
