package mrtwins.tally;

import java.io.IOException;

/** Takes words with their counts. The bytes are only lent. */
public interface CountSink {
  void accept(byte[] word, int from, int to, long count) throws IOException;
}
