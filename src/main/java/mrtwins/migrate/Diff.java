package mrtwins.migrate;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Patch;
import java.util.List;
import mrtwins.source.SourceFile;

/**
 * Changes in the unified form that {@code patch -p1} and {@code git apply} take, line ends and all.
 */
public final class Diff {
  private static final int CONTEXT = 3;

  private Diff() {}

  public static String of(Migration.Change change, String name) {
    List<String> before = lines(change.before());
    Patch<String> patch = DiffUtils.diff(before, lines(change.after()));
    List<String> diff =
        UnifiedDiffUtils.generateUnifiedDiff(
            before.isEmpty() ? "/dev/null" : "a/" + name, "b/" + name, before, patch, CONTEXT);
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < diff.size(); i++) {
      String line = diff.get(i);
      boolean heading = i < 2 || line.startsWith("@@");
      text.append(heading && before.isEmpty() ? line.replace("@@ -1,0", "@@ -0,0") : line);
      text.append(
          heading
              ? (i < 2 && line.indexOf(' ', 4) > 0 ? "\t\n" : "\n")
              : line.endsWith("\n") ? "" : "\n\\ No newline at end of file\n");
    }
    return text.toString();
  }

  private static List<String> lines(SourceFile file) {
    return file.text().isEmpty() ? List.of() : List.of(file.text().split("(?<=\n)"));
  }

  /** The line of the old text that a line of the new one came from. */
  static int lineBefore(SourceFile before, SourceFile after, int line) {
    int shift = 0;
    for (AbstractDelta<String> delta : DiffUtils.diff(lines(before), lines(after)).getDeltas()) {
      int into = line - 1 - delta.getTarget().getPosition();
      if (into < 0) {
        break;
      }
      if (into < delta.getTarget().size()) {
        return delta.getSource().getPosition()
            + Math.min(into, Math.max(0, delta.getSource().size() - 1))
            + 1;
      }
      shift += delta.getSource().size() - delta.getTarget().size();
    }
    return line + shift;
  }
}
