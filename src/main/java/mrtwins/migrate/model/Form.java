package mrtwins.migrate.model;

import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;
import mrtwins.migrate.edit.Edits;
import mrtwins.source.Code;

/** What a JobConf or a Reporter becomes. Each form but the last serves for those before it. */
public enum Form {
  CONFIGURATION("#Configuration"),
  JOB_CONTEXT("#JobContext"),
  ATTEMPT("#TaskAttemptContext"),
  TASK("#TaskInputOutputContext<?, ?, ?, ?>"),
  MAP_TASK("#MapContext<?, ?, ?, ?>"),
  JOB("#Job");

  private final String type;

  Form(String type) {
    this.type = type;
  }

  public String type() {
    return Edits.code(type);
  }

  public Form atLeast(Form other) {
    return compareTo(other) < 0 ? other : this;
  }

  /** The form that a parameter of the modern API asks for. */
  public static Optional<Form> of(Code code, TypeMirror parameter) {
    String name = code.classOf(parameter).map(type -> type.getSimpleName().toString()).orElse("");
    return Stream.of(values()).filter(form -> form.type.matches("#" + name + "(<.*)?")).findFirst();
  }

  /** Code of this form as code of another, if that can be had. A Job made here is a copy. */
  public Optional<String> convert(String code, Form wanted) {
    String configuration = this == CONFIGURATION ? code : code + ".getConfiguration()";
    if (wanted == CONFIGURATION) {
      return Optional.of(configuration);
    }
    if (this == JOB ? wanted == JOB || wanted == JOB_CONTEXT : compareTo(wanted) >= 0) {
      return Optional.of(code);
    }
    return switch (wanted) {
      case JOB, JOB_CONTEXT -> Optional.of(Edits.code("#Job.getInstance(%s)", configuration));
      case ATTEMPT ->
          Optional.of(
              Edits.code("new #TaskAttemptContextImpl(%s, new #TaskAttemptID())", configuration));
      default -> Optional.empty();
    };
  }
}
