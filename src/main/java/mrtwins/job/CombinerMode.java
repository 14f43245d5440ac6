package mrtwins.job;

/** Where equal keys are first put together. */
public enum CombinerMode {
  /** In the reducer: the textbook mapper sends one pair for each word. */
  NONE,
  /** In Hadoop's combiner, after the textbook mapper. */
  COMBINER,
  /** In the mapper's own table. This also reads blocks, not lines, and shuffles runs, not pairs. */
  IN_MAPPER
}
