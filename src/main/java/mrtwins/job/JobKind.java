package mrtwins.job;

/** What a job makes of its input. */
public enum JobKind {
  COUNT(Totals.WORDS, Totals.DISTINCT_WORDS),
  DEDUP(Totals.LINES, Totals.DISTINCT_LINES);

  public final Totals all;
  public final Totals distinct;

  JobKind(Totals all, Totals distinct) {
    this.all = all;
    this.distinct = distinct;
  }
}
