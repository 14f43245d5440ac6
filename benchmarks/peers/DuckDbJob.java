import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;

/** Both jobs in DuckDB. Arguments: count or dedup, the input file, the output folder. */
public final class DuckDbJob {
  private DuckDbJob() {}

  public static void main(String[] args) throws Exception {
    // The input has no control characters, so with this delimiter each line is one field.
    String lines =
        "read_csv(%s, columns = {'line': 'VARCHAR'}, delim = chr(1), quote = '', escape = '', header = false, auto_detect = false)"
            .formatted(literal(args[1]));
    String query =
        args[0].equals("count")
            ? """
              SELECT word, count(*)
              FROM (SELECT unnest(string_split(replace(line, chr(9), ' '), ' ')) AS word FROM %s)
              WHERE word <> '' GROUP BY word ORDER BY word"""
            : "SELECT DISTINCT line FROM %s ORDER BY line NULLS FIRST";
    Path part = Files.createDirectory(Path.of(args[2])).resolve("part-0");
    try (Connection duck = DriverManager.getConnection("jdbc:duckdb:")) {
      duck.createStatement()
          .execute(
              "COPY (%s) TO %s (DELIMITER '\t', QUOTE '', HEADER false)"
                  .formatted(query.formatted(lines), literal(part.toString())));
    }
  }

  private static String literal(String text) {
    return "'" + text.replace("'", "''") + "'";
  }
}
