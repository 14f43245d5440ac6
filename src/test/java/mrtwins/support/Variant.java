package mrtwins.support;

import java.util.List;
import java.util.stream.Stream;

/** An API and a combiner mode. Among a command's arguments it stands for those two options. */
public record Variant(String api, String combiner) {
  public static final String ALL = "mrtwins.support.Variant#all";

  public static List<Variant> all() {
    return Stream.of("legacy", "modern")
        .flatMap(
            api -> Stream.of("none", "combiner", "in-mapper").map(mode -> new Variant(api, mode)))
        .toList();
  }

  public String part(int number) {
    return (api.equals("legacy") ? "part-%05d" : "part-r-%05d").formatted(number);
  }
}
