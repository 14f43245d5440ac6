package mrtwins.trace;

import java.util.List;
import java.util.Set;
import mrtwins.observe.Step;
import org.jspecify.annotations.Nullable;

/**
 * The records of one job at each step.
 *
 * @param sampleNote says what is left out; empty if nothing is
 */
public record Trace(String title, String sampleNote, List<Stage> stages) {
  /** One step. With no boxes, the job has no such step. */
  public record Stage(Step step, String explanation, List<Box> boxes) {}

  /**
   * A split, a task or a file. {@code feeds} names the boxes of the next stage that it supplies.
   */
  public record Box(String lane, String title, List<Row> rows, Set<String> feeds) {}

  /**
   * One record, shown as {@code label}, {@code link}, {@code value}.
   *
   * @param key the word or line that it is about; null for a line of input
   * @param reducer where that key goes; negative before that is decided
   */
  public record Row(@Nullable String key, int reducer, String label, String link, String value) {}

  public Trace upTo(Step last) {
    return new Trace(
        title, sampleNote, stages.stream().filter(stage -> !last.isBefore(stage.step())).toList());
  }
}
