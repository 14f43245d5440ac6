package mrtwins.support;

import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Random text that is rich in edge cases. */
public final class Texts {
  private static final List<String> FRAGMENTS =
      List.of(
          "a",
          "b",
          "ab",
          "Fig",
          "fig",
          "7",
          "é",
          "e\u0301",
          "\u0301",
          "ß",
          "Ж",
          "𝒜",
          "😀",
          "～",
          "'",
          "’",
          "-",
          "_",
          "|",
          "||",
          ",",
          "，",
          "?",
          "abcdefg",
          "abcdefgh",
          "abcdefghijklmno",
          "abcdefghijklmnop",
          " ",
          " ",
          " ",
          "\t",
          "\f",
          "\u000B",
          "\u0001",
          "\u00A0",
          "\u3000",
          "\n",
          "\n",
          "\r",
          "\r\n");

  private Texts() {}

  public static String random(Random random, int fragments) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < fragments; i++) {
      text.append(FRAGMENTS.get(random.nextInt(FRAGMENTS.size())));
    }
    return text.toString();
  }

  public static Arbitrary<String> arbitrary(int maxFragments) {
    return Arbitraries.of(FRAGMENTS)
        .list()
        .ofMaxSize(maxFragments)
        .map(list -> String.join("", list));
  }
}
