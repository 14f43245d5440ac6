package mrtwins.job;

/** Our own counters. Unlike Hadoop's record counters, they mean the same in every mode. */
public enum Totals {
  WORDS,
  DISTINCT_WORDS,
  LINES,
  DISTINCT_LINES,
  INVALID_BYTES,
  TABLE_FLUSHES
}
