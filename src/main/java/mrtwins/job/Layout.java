package mrtwins.job;

import java.io.IOException;
import java.util.List;
import mrtwins.input.Inputs;
import mrtwins.input.Piece;
import mrtwins.input.Split;

/** How a platform likes its work divided. */
public interface Layout {
  /** How large the pieces of files should be. */
  long pieceBytes(Inputs inputs) throws IOException;

  List<Split> group(List<Piece> pieces, JobSpec spec, long pieceBytes) throws IOException;

  /** How many reducers to use when the user names no number. */
  int reducers(long inputBytes);
}
