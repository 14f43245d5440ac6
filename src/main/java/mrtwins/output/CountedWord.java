package mrtwins.output;

import java.io.IOException;
import mrtwins.tally.CountSink;

/** A word that is kept, with its count. */
public final class CountedWord {
  public final byte[] word;
  public final long count;

  CountedWord(byte[] word, long count) {
    this.word = word;
    this.count = count;
  }

  public void passTo(CountSink sink) throws IOException {
    sink.accept(word, 0, word.length, count);
  }
}
