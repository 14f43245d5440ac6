package mrtwins.input;

import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import mrtwins.text.Lines;
import mrtwins.text.Tokenizer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/** A split as records of an offset and a text: lines without their ends, or whole blocks. */
public final class SplitReader implements Closeable {
  /** The local runner carries on after a task has failed; this stops the other tasks of its JVM. */
  private static final Map<String, Refusal> REFUSED_PLANS = new ConcurrentHashMap<>();

  private final BlockReader blocks;
  private final boolean wholeBlocks;
  private final long splitBytes;
  private final String planId;
  private int at;
  private long offset;
  private float progress;

  public SplitReader(
      Split split,
      Decoding decoding,
      Tokenizer tokenizer,
      boolean wholeBlocks,
      Configuration conf) {
    this.blocks = new BlockReader(split.pieces(), decoding, tokenizer, conf);
    this.wholeBlocks = wholeBlocks;
    this.splitBytes = split.length();
    this.planId = Split.planId(conf);
  }

  public boolean next(LongWritable key, Text value) throws IOException {
    if (at >= blocks.length() && !nextBlock()) {
      return false;
    }
    key.set(offset);
    int length = blocks.length();
    if (wholeBlocks) {
      value.set(blocks.bytes(), 0, length);
      at = length;
      return true;
    }
    int end = Lines.end(blocks.bytes(), at, length);
    int next = Math.min(length, Lines.next(blocks.bytes(), end, length));
    value.set(blocks.bytes(), at, end - at);
    offset += blocks.storedLength(at, next);
    at = next;
    return true;
  }

  private boolean nextBlock() throws IOException {
    Refusal earlier = REFUSED_PLANS.get(planId);
    if (earlier != null) {
      throw earlier;
    }
    try {
      boolean found = blocks.next();
      at = 0;
      progress = Math.min(1, blocks.storedBytesRead() / (float) Math.max(1, splitBytes));
      offset = blocks.offset();
      return found;
    } catch (Refusal refusal) {
      REFUSED_PLANS.putIfAbsent(planId, refusal);
      throw refusal;
    }
  }

  public float progress() {
    return progress;
  }

  public long position() {
    return offset;
  }

  public long invalidBytes() {
    return blocks.invalidBytes();
  }

  @Override
  public void close() throws IOException {
    blocks.close();
  }
}
