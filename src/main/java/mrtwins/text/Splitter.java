package mrtwins.text;

import java.io.IOException;

/** A tokenizer's second, careful stage: finds the words of one chunk. */
interface Splitter {
  void split(String chunk, Words words) throws IOException;

  /** A shortcut: true only if {@link #split} would give the chunk back as its one word. */
  default boolean keepsWhole(byte[] text, int from, int to) {
    return false;
  }

  /** Whether a chunk may be cut between these two code points with no change to its words. */
  default boolean breaksBetween(int before, int after) {
    return false;
  }

  /** Takes words, empty ones too. */
  interface Words {
    void accept(String word) throws IOException;
  }
}
