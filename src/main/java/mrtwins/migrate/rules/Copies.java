package mrtwins.migrate.rules;

import static java.util.Objects.requireNonNull;

import java.util.regex.Pattern;
import javax.lang.model.type.TypeMirror;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.source.Node;

/** Code that copies a key or a value which Hadoop is going to refill. */
final class Copies {
  private static final Pattern BOXED =
      Pattern.compile(
          "org\\.apache\\.hadoop\\.io\\.(Boolean|Byte|Short|V?Int|V?Long|Float|Double)Writable");

  private Copies() {}

  /** {@code typed} is a node of the object's type, in the place where the copy is made. */
  static String of(Port port, Node typed, String original) {
    TypeMirror type = requireNonNull(typed.type());
    if (type.toString().equals("org.apache.hadoop.io.Text")) {
      return Edits.code("new #Text(%s)", original);
    }
    if (BOXED.matcher(type.toString()).matches()) {
      return Edits.code("new %s(%s.get())", Legacy.spell(type), original);
    }
    if (type.toString().equals("org.apache.hadoop.io.NullWritable")) {
      return original;
    }
    String conf = configuration(port, typed);
    return typed.isA("org.apache.hadoop.io.Writable")
        ? Edits.code("#WritableUtils.clone(%s, %s)", original, conf)
        : Edits.code("#ReflectionUtils.copy(%s, %s, null)", conf, original);
  }

  /** Fills an object that other code holds. */
  static String into(Port port, Node target, String original) {
    String type = String.valueOf(target.type());
    if (type.equals("org.apache.hadoop.io.Text") || BOXED.matcher(type).matches()) {
      return Edits.code(
          "%s.set(%s%s)", Edits.primary(target), original, type.endsWith("Text") ? "" : ".get()");
    }
    return Edits.code(
        "#ReflectionUtils.copy(%s, %s, %s)", configuration(port, target), original, target);
  }

  private static String configuration(Port port, Node place) {
    return port.hookAround(place)
        .map(hook -> port.contextOf(hook) + ".getConfiguration()")
        .orElse(Edits.code("new #Configuration(false)"));
  }
}
