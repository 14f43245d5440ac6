package mrtwins.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.function.IntFunction;
import org.apache.commons.rng.UniformRandomProvider;

/** Distinct made-up words, by rank, in one array. */
final class Vocabulary {
  private static final int HAN_CHARACTERS = 3500;

  /** Shares no factor with either alphabet's size, so multiplying by it shuffles the ranks. */
  private static final long SHUFFLE = 1_000_003;

  private final byte[] bytes;
  private final int[] ends;

  private Vocabulary(int size, IntFunction<String> word) {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    ends = new int[size + 1];
    for (int rank = 0; rank < size; rank++) {
      all.writeBytes(word.apply(rank).getBytes(UTF_8));
      ends[rank + 1] = all.size();
    }
    bytes = all.toByteArray();
  }

  /** A word's first letters spell its rank, which keeps words distinct; the rest are random. */
  static Vocabulary latin(Recipe recipe, UniformRandomProvider random) {
    int letters = lettersFor(recipe.vocabulary());
    return new Vocabulary(
        recipe.vocabulary(),
        rank -> {
          StringBuilder word = spell(rank, letters, 'a', 26);
          for (int left = random.nextInt(2 * (recipe.wordLength() - letters) + 1);
              left > 0;
              left--) {
            word.append((char) ('a' + random.nextInt(26)));
          }
          return word.toString();
        });
  }

  static Vocabulary chinese(int size) {
    return new Vocabulary(size, rank -> spell(rank, 2, '一', HAN_CHARACTERS).toString());
  }

  static int lettersFor(int size) {
    int letters = 1;
    for (long words = 26; words < size; words *= 26) {
      letters++;
    }
    return letters;
  }

  private static StringBuilder spell(int rank, int length, char first, int alphabet) {
    StringBuilder word = new StringBuilder();
    for (long digits = (rank + 1) * SHUFFLE; word.length() < length; digits /= alphabet) {
      word.append((char) (first + digits % alphabet));
    }
    return word;
  }

  /** Gives the index after the word. */
  int copy(int rank, byte[] into, int at) {
    int length = ends[rank + 1] - ends[rank];
    System.arraycopy(bytes, ends[rank], into, at, length);
    return at + length;
  }
}
