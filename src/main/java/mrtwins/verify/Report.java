package mrtwins.verify;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import mrtwins.verify.Finding.Weight;

/**
 * What a verification found.
 *
 * @param renamed old names of output files, and the new
 */
public record Report(List<Finding> findings, Map<String, String> renamed, Extent extent) {
  public enum Verdict {
    AGREE,
    DIFFER,
    NOT_DETERMINISTIC
  }

  /**
   * How much was compared.
   *
   * @param failedJobs those whose tasks were made to fail
   */
  public record Extent(
      int jobsBefore,
      int jobsAfter,
      long records,
      int counters,
      List<Integer> failedJobs,
      boolean ranBeforeAgain) {}

  public Verdict verdict() {
    return has(Weight.FAULT)
        ? Verdict.DIFFER
        : has(Weight.UNSURE) ? Verdict.NOT_DETERMINISTIC : Verdict.AGREE;
  }

  public String text() {
    return new ReportText(this).toString();
  }

  public String json() {
    ObjectNode root = new ObjectMapper().createObjectNode();
    root.put("agree", verdict() == Verdict.AGREE)
        .put("verdict", nameOf(verdict()))
        .putPOJO("compared", extent)
        .putPOJO("renamed", renamed);
    ArrayNode list = root.putArray("findings");
    for (Finding finding : findings) {
      list.addObject()
          .put("area", nameOf(finding.area()))
          .put("weight", nameOf(finding.weight()))
          .put("message", finding.message())
          .putPOJO("details", finding.details())
          .putPOJO("ids", finding.ids());
    }
    return root.toPrettyString() + "\n";
  }

  static String nameOf(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private boolean has(Weight weight) {
    return findings.stream().anyMatch(finding -> finding.weight() == weight);
  }
}
