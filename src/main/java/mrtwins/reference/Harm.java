package mrtwins.reference;

/** What a difference does to a port that overlooks it, worst first. */
public enum Harm {
  SILENT("The job succeeds, with other results or side effects."),
  FAILS("The job or its driver fails."),
  OPERATIONS("Timing, task counts or diagnostics change."),
  COMPILER("The compiler catches it.");

  public final String meaning;

  Harm(String meaning) {
    this.meaning = meaning;
  }
}
