package mrtwins.bench;

/** The other tools that {@code bench peers} can race. */
public enum Peer {
  WORDCOUNT,
  DUCKDB,
  SPARK,
  SORT
}
