package mrtwins.migrate.model;

import java.util.List;
import java.util.stream.IntStream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import mrtwins.source.Node;

/**
 * The methods that Hadoop calls, and whose signatures change. The roles give a letter for each
 * legacy parameter: {@code k} is kept, {@code c} is the configuration, {@code x} gives way to the
 * context, and {@code f}, {@code n} and {@code s} are a file system, a file name and a number of
 * splits that the modern method works out. The context stands where the first that is not kept
 * stood.
 */
public enum Hook {
  MAP("Mapper", "map", "map", "kkxx", Form.MAP_TASK),
  REDUCE("Reducer", "reduce", "reduce", "kkxx", Form.TASK),
  SETUP("JobConfigurable", "configure", "setup", "c", Form.MAP_TASK),
  CLEANUP("MapReduceBase", "close", "cleanup", "", Form.MAP_TASK),
  RUN("MapRunnable", "run", "run", "xxx", Form.MAP_TASK),
  SPLITS("InputFormat", "getSplits", "getSplits", "cs", Form.JOB_CONTEXT),
  FILES("InputFormat", "listStatus", "listStatus", "c", Form.JOB_CONTEXT),
  SPLITABLE("InputFormat", "isSplitable", "isSplitable", "fk", Form.JOB_CONTEXT),
  READER("InputFormat", "getRecordReader", "createRecordReader", "kcx", Form.ATTEMPT),
  COMBINED_READER("RecordReader", "<init>", "<init>", "kcxk", Form.ATTEMPT),
  WRITER("OutputFormat", "getRecordWriter", "getRecordWriter", "fcnx", Form.ATTEMPT),
  BASE_WRITER(
      "lib.MultipleOutputFormat",
      "getBaseRecordWriter",
      "getBaseRecordWriter",
      "fckx",
      Form.ATTEMPT),
  OUTPUT_CHECK("OutputFormat", "checkOutputSpecs", "checkOutputSpecs", "fc", Form.JOB_CONTEXT),
  WRITER_CLOSE("RecordWriter", "close", "close", "x", Form.ATTEMPT);

  public final String owner;
  public final String legacyName;
  public final String modernName;
  public final String roles;
  public final Form form;

  Hook(String owner, String legacyName, String modernName, String roles, Form form) {
    this.owner = Legacy.name(owner);
    this.legacyName = legacyName;
    this.modernName = modernName;
    this.roles = roles;
    this.form = form;
  }

  public boolean isOfTask() {
    return compareTo(RUN) <= 0;
  }

  public String contextType() {
    return isOfTask() ? "Context" : form.type();
  }

  /** By name and shape alone. */
  boolean fits(ExecutableElement method) {
    return method.getSimpleName().contentEquals(legacyName)
        && method.getParameters().size() == roles.length()
        && !method.getModifiers().contains(Modifier.STATIC)
        && (this == CLEANUP || this == SPLITABLE || Legacy.isIn(method.asType()));
  }

  /** Those of a method's parameters, or of a call's arguments, that the context replaces. */
  public List<Node> replaced(List<Node> items) {
    return IntStream.range(0, roles.length())
        .filter(i -> roles.charAt(i) != 'k')
        .mapToObj(items::get)
        .toList();
  }
}
