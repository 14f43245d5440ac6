package mrtwins.reference;

import java.util.List;

/** Old names of methods and properties, each with its new name. A method is {@code Class#name}. */
public enum NameMap {
  METHODS("methods.txt", ClassMap.LEGACY, ClassMap.MODERN),
  REMOVED_CALLS("removed-calls.txt", ClassMap.LEGACY, ClassMap.LEGACY),
  ALIAS_PROPERTIES("alias-properties.txt", "", ""),
  API_PROPERTIES("api-properties.txt", "", "");

  /** The names leave out their API's package. */
  public record Row(String before, String after, String remark) {}

  private final String file;
  private final String packageBefore;
  private final String packageAfter;

  NameMap(String file, String packageBefore, String packageAfter) {
    this.file = file;
    this.packageBefore = packageBefore;
    this.packageAfter = packageAfter;
  }

  public List<Row> rows() {
    return Resources.rows(file)
        .map(cells -> new Row(cells.get(0), cells.get(1), cells.get(2)))
        .toList();
  }

  public String qualifiedBefore(Row row) {
    return ClassMap.qualify(packageBefore, row.before);
  }

  public String qualifiedAfter(Row row) {
    return ClassMap.qualify(packageAfter, row.after);
  }
}
