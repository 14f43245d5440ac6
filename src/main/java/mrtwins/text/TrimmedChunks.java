package mrtwins.text;

import java.io.IOException;
import mrtwins.job.Words;

/** Each chunk is a word once the space around it is gone. */
final class TrimmedChunks implements Splitter {
  @Override
  public void split(String chunk, Words words) throws IOException {
    words.accept(Characters.trim(chunk));
  }

  @Override
  public boolean keepsWhole(byte[] text, int from, int to) {
    return from < to && text[from] > ' ' && text[to - 1] > ' ';
  }
}
