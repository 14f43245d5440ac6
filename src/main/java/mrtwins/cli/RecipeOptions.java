package mrtwins.cli;

import mrtwins.generate.Recipe;
import mrtwins.input.Refusal;
import picocli.CommandLine.Option;

/** What made-up text is like. */
final class RecipeOptions {
  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The same seed gives the same bytes. Default: ${DEFAULT-VALUE}.")
  private long seed = Recipe.DEFAULT.seed();

  @Option(
      names = "--vocabulary",
      paramLabel = "N",
      description = "How many words there are to choose from. Default: ${DEFAULT-VALUE}.")
  private int vocabulary = Recipe.DEFAULT.vocabulary();

  @Option(
      names = "--skew",
      paramLabel = "S",
      description = "Zipf's exponent; 0 is uniform. Default: ${DEFAULT-VALUE}.")
  private double skew = Recipe.DEFAULT.skew();

  @Option(
      names = "--word-length",
      paramLabel = "N",
      description = "Mean letters in a word. Default: ${DEFAULT-VALUE}.")
  private int wordLength = Recipe.DEFAULT.wordLength();

  @Option(
      names = "--line-length",
      paramLabel = "N",
      description = "Mean words in a line. Default: ${DEFAULT-VALUE}.")
  private int lineLength = Recipe.DEFAULT.lineLength();

  @Option(
      names = "--duplicates",
      paramLabel = "SHARE",
      description = "Of lines that repeat an earlier one. Default: ${DEFAULT-VALUE}.")
  private double duplicates = Recipe.DEFAULT.duplicates();

  @Option(
      names = "--chinese",
      paramLabel = "SHARE",
      description = "Of lines in Chinese characters. Default: ${DEFAULT-VALUE}.")
  private double chinese = Recipe.DEFAULT.chinese();

  Recipe recipe() throws Refusal {
    return new Recipe(seed, vocabulary, skew, wordLength, lineLength, duplicates, chinese)
        .checked();
  }
}
