package mrtwins.observe;

import java.util.Arrays;

/** What happens to a record, in order. */
public enum Step {
  INPUT,
  MAP,
  PARTITION,
  SORT,
  COMBINE,
  GROUP,
  REDUCE,
  OUTPUT;

  public boolean isBefore(Step other) {
    return compareTo(other) < 0;
  }

  /** From 1. */
  public int number() {
    return Arrays.asList(values()).indexOf(this) + 1;
  }
}
