package mrtwins.reference;

/** Where a demonstration runs. */
public enum Place {
  LOCAL("in the local runner"),
  CLUSTER("on a cluster");

  public final String phrase;

  Place(String phrase) {
    this.phrase = phrase;
  }
}
