package mrtwins.command;

import mrtwins.job.Twin;

/** Hadoop's two MapReduce APIs. */
public enum Api {
  LEGACY,
  MODERN;

  public Twin twin() {
    return this == LEGACY ? new mrtwins.legacy.Driver() : new mrtwins.modern.Driver();
  }
}
