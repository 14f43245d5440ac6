package mrtwins.tally;

import java.io.IOException;

/** Takes the flushes of one table. Within a flush, words ascend and their bytes stay in place. */
public interface FlushSink extends CountSink {
  void endFlush() throws IOException;
}
