package mrtwins.reference;

import mrtwins.console.Display;

/** One demonstration's run on one version of Hadoop, beside what the reference says of it. */
public record Proof(
    String id, Place place, String hadoop, Observations expected, Observations observed) {
  public boolean agrees() {
    return expected.allow(observed);
  }

  public String text() {
    String heading = id + (place == Place.LOCAL ? "" : ", " + place.phrase);
    return agrees()
        ? heading + ": as documented\n" + lines(observed)
        : heading
            + ": DISAGREES\n"
            + lines(observed)
            + "  but the reference says\n"
            + lines(expected);
  }

  private static String lines(Observations sides) {
    return "  legacy: "
        + Display.safe(sides.legacy())
        + "\n  modern: "
        + Display.safe(sides.modern())
        + "\n";
  }
}
