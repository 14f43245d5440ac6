package mrtwins.job;

/** A task's counters, in either API. */
public interface Counting {
  void add(Totals counter, long amount);
}
