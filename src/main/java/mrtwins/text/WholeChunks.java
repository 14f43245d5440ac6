package mrtwins.text;

import java.io.IOException;
import mrtwins.job.Words;

/** Each chunk is a word as it stands. */
final class WholeChunks implements Splitter {
  @Override
  public void split(String chunk, Words words) throws IOException {
    words.accept(chunk);
  }

  @Override
  public boolean keepsWhole(byte[] text, int from, int to) {
    return true;
  }
}
