package mrtwins.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.rng.sampling.distribution.AliasMethodDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;

/** Writes a recipe's text. */
public final class Generator {
  private static final int REMEMBERED_BYTES = 16 << 20;
  private static final byte[] COMMA = "，".getBytes(UTF_8);
  private static final int WORDS_PER_CLAUSE = 5;

  private final Recipe recipe;
  private final UniformRandomProvider random;
  private final DiscreteSampler ranks;
  private final Vocabulary latin;
  private final Vocabulary chinese;
  private final byte[] scratch;
  private final byte[][] earlierLines;
  private long freshLines;

  public Generator(Recipe recipe) {
    this.recipe = recipe;
    random = new SplitMix64(recipe.seed());
    double[] weights =
        IntStream.rangeClosed(1, recipe.vocabulary())
            .mapToDouble(rank -> StrictMath.pow(rank, -recipe.skew()))
            .toArray();
    ranks = AliasMethodDiscreteSampler.of(random, weights);
    latin = Vocabulary.latin(recipe, random);
    chinese = Vocabulary.chinese(recipe.chinese() > 0 ? recipe.vocabulary() : 0);
    scratch = new byte[2 * recipe.lineLength() * (2 * recipe.wordLength() + 9)];
    earlierLines = new byte[Math.min(1 << 16, REMEMBERED_BYTES / scratch.length)][];
  }

  /** The last line is cut short, and filled with spaces, to make the size exact. */
  public void write(long size, OutputStream out) throws IOException {
    for (long left = size; left > 0; ) {
      byte[] line = nextLine();
      if (line.length > left) {
        line = cut(line, (int) left);
      }
      out.write(line);
      left -= line.length;
    }
  }

  private byte[] nextLine() {
    if (freshLines > 0 && random.nextDouble() < recipe.duplicates()) {
      return earlierLines[random.nextInt((int) Math.min(freshLines, earlierLines.length))];
    }
    int words = 1 + random.nextInt(2 * recipe.lineLength() - 1);
    int length = random.nextDouble() < recipe.chinese() ? chineseLine(words) : latinLine(words);
    scratch[length] = '\n';
    byte[] line = Arrays.copyOf(scratch, length + 1);
    earlierLines[(int) (freshLines++ % earlierLines.length)] = line;
    return line;
  }

  private int latinLine(int words) {
    int at = 0;
    for (int i = 0; i < words; i++) {
      at = latin.copy(ranks.sample(), scratch, at);
      scratch[at++] = ' ';
    }
    return at - 1;
  }

  private int chineseLine(int words) {
    int at = 0;
    for (int i = 1; i <= words; i++) {
      at = chinese.copy(ranks.sample(), scratch, at);
      if (i % WORDS_PER_CLAUSE == 0 && i < words) {
        System.arraycopy(COMMA, 0, scratch, at, COMMA.length);
        at += COMMA.length;
      }
    }
    return at;
  }

  /** At a space or before a Chinese character, so that no new word comes about. */
  private static byte[] cut(byte[] line, int length) {
    int end = length - 1;
    while (end > 0 && line[end] != ' ' && (line[end] & 0xC0) != 0xC0) {
      end--;
    }
    byte[] cut = Arrays.copyOf(line, length);
    Arrays.fill(cut, end, length - 1, (byte) ' ');
    cut[length - 1] = '\n';
    return cut;
  }
}
