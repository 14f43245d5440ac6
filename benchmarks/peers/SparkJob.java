import org.apache.spark.sql.SparkSession;

/** Both jobs as Spark DataFrames. Arguments: count or dedup, the input file, the output folder. */
public final class SparkJob {
  private SparkJob() {}

  public static void main(String[] args) {
    int cores = Runtime.getRuntime().availableProcessors();
    SparkSession spark =
        SparkSession.builder()
            .master("local[" + cores + "]")
            .config("spark.ui.enabled", false)
            .config("spark.driver.host", "localhost")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.sql.warehouse.dir", System.getProperty("java.io.tmpdir") + "/warehouse")
            .config("spark.sql.shuffle.partitions", 2L * cores)
            .getOrCreate();
    spark.read().text(args[1]).createOrReplaceTempView("lines");
    String query =
        args[0].equals("count")
            ? """
              SELECT concat(word, '\t', n) FROM (
                SELECT word, count(*) AS n
                FROM (SELECT explode(split(replace(value, '\t', ' '), ' ')) AS word FROM lines)
                WHERE word <> '' GROUP BY word)
              ORDER BY word"""
            : "SELECT DISTINCT value FROM lines ORDER BY value";
    spark.sql(query).write().text(args[2]);
    spark.stop();
  }
}
