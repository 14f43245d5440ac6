package mrtwins.trace;

import java.util.List;
import mrtwins.input.Inputs;
import mrtwins.input.Piece;
import mrtwins.input.Split;
import mrtwins.input.SplitPlanner;
import mrtwins.job.JobSpec;
import mrtwins.job.Layout;

/** Divides input as a tutorial's job would: a map task for each file or block, and one reducer. */
final class TraceLayout implements Layout {
  private static final int MAX_SPLITS = 8;
  private static final long LOCAL_BLOCK_BYTES = 32 << 20;

  @Override
  public long pieceBytes(Inputs inputs) {
    return Math.max(LOCAL_BLOCK_BYTES, inputs.bytes() / MAX_SPLITS + 1);
  }

  @Override
  public List<Split> group(List<Piece> pieces, JobSpec spec, long pieceBytes) {
    return SplitPlanner.deal(pieces, MAX_SPLITS);
  }

  @Override
  public int reducers(long inputBytes) {
    return 1;
  }
}
