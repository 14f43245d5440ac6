package mrtwins.reference;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import mrtwins.command.Api;
import mrtwins.job.Names;

/** Entries and proofs for scripts. */
public final class EntryJson {
  private static final ObjectMapper JSON = new ObjectMapper();

  private EntryJson() {}

  public static String list(List<Entry> entries) {
    return JSON.createArrayNode()
            .addAll(entries.stream().map(EntryJson::facts).toList())
            .toPrettyString()
        + "\n";
  }

  public static String of(Entry entry) {
    ObjectNode node = facts(entry);
    if (!entry.expected().isEmpty()) {
      ObjectNode code = node.putObject("code");
      for (Api side : Api.values()) {
        code.put(Names.of(side), DemoCode.of(entry, side));
      }
      code.set("shared", JSON.valueToTree(DemoCode.shared(entry)));
    }
    return node.toPrettyString() + "\n";
  }

  public static String proofs(List<Proof> proofs) {
    ArrayNode nodes = JSON.createArrayNode();
    for (Proof proof : proofs) {
      ObjectNode node =
          nodes
              .addObject()
              .put("id", proof.id())
              .put("place", Names.of(proof.place()))
              .put("hadoop", proof.hadoop())
              .put("agrees", proof.agrees());
      node.set("observed", JSON.valueToTree(proof.observed()));
      node.set("expected", JSON.valueToTree(proof.expected()));
    }
    return nodes.toPrettyString() + "\n";
  }

  private static ObjectNode facts(Entry entry) {
    ObjectNode node =
        JSON.createObjectNode()
            .put("id", entry.id())
            .put("kind", Names.of(entry.kind()))
            .put("harm", entry.harm() == null ? null : entry.label())
            .put("area", entry.area())
            .put("title", entry.title());
    entry.texts().forEach(node::put);
    node.set("source", JSON.valueToTree(entry.sources()));
    ObjectNode expected = node.putObject("expected");
    entry
        .expected()
        .forEach((place, sides) -> expected.set(Names.of(place), JSON.valueToTree(sides)));
    return node;
  }
}
