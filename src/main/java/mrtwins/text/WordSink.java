package mrtwins.text;

import java.io.IOException;

/** Takes words. The bytes are only lent. */
public interface WordSink {
  void accept(byte[] text, int from, int to) throws IOException;
}
