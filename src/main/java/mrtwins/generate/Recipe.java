package mrtwins.generate;

import mrtwins.input.Refusal;

/**
 * What text to make.
 *
 * @param skew Zipf's exponent: 0 is uniform, and about 1 is like a natural language
 * @param wordLength the mean, in letters
 * @param lineLength the mean, in words
 * @param duplicates the share of lines that repeat an earlier one
 * @param chinese the share of lines in Chinese characters
 */
public record Recipe(
    long seed,
    int vocabulary,
    double skew,
    int wordLength,
    int lineLength,
    double duplicates,
    double chinese) {
  private static final int MAX_VOCABULARY = 10_000_000;

  public static final Recipe DEFAULT = new Recipe(1, 100_000, 1, 6, 12, 0.1, 0);

  public Recipe checked() throws Refusal {
    require(
        vocabulary >= 1 && vocabulary <= MAX_VOCABULARY,
        "--vocabulary must be from 1 to 10,000,000.");
    require(skew >= 0 && skew <= 10, "--skew must be from 0 to 10.");
    int shortest = Vocabulary.lettersFor(vocabulary);
    require(
        wordLength >= shortest && wordLength <= 50,
        "--word-length must be from " + shortest + " to 50 for this vocabulary.");
    require(lineLength >= 1 && lineLength <= 10_000, "--line-length must be from 1 to 10,000.");
    require(duplicates >= 0 && duplicates <= 1, "--duplicates must be from 0 to 1.");
    require(chinese >= 0 && chinese <= 1, "--chinese must be from 0 to 1.");
    return this;
  }

  private static void require(boolean holds, String message) throws Refusal {
    if (!holds) {
      throw new Refusal(message);
    }
  }
}
