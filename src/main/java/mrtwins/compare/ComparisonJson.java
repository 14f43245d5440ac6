package mrtwins.compare;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import mrtwins.job.JobResult;

/** Comparisons for a script. */
public final class ComparisonJson {
  private ComparisonJson() {}

  public static String of(List<Comparison> comparisons) {
    ObjectNode root = new ObjectMapper().createObjectNode();
    root.put("agree", comparisons.stream().allMatch(Comparison::agrees));
    ArrayNode list = root.putArray("comparisons");
    for (Comparison one : comparisons) {
      ObjectNode node = list.addObject();
      node.putPOJO("setting", one.setting().options());
      node.put("identical", one.output().identical());
      node.putPOJO("differences", one.output().differences());
      node.putPOJO("faultyCounters", one.faultyCounters());
      addSide(node.putObject("legacy"), one.legacy());
      addSide(node.putObject("modern"), one.modern());
    }
    return root.toPrettyString() + "\n";
  }

  private static void addSide(ObjectNode node, JobResult result) {
    node.put("seconds", result.wallTime.toMillis() / 1e3);
    node.put("maps", result.maps);
    node.put("reducers", result.reducers);
    node.putPOJO("counters", result.counters);
  }
}
