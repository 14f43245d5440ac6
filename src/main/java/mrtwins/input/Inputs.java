package mrtwins.input;

import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;

/** The files of a job, and notes on what was passed over in finding them. */
public final class Inputs {
  public final List<InputFile> files;

  /** Every file and folder that was read, by its real path, with its name for messages. */
  public final Map<Path, String> places;

  public final List<String> notes;

  Inputs(List<InputFile> files, Map<Path, String> places, List<String> notes) {
    this.files = files;
    this.places = places;
    this.notes = notes;
  }

  /** The same inputs, copied elsewhere. */
  public Inputs movedTo(List<InputFile> copies) {
    return new Inputs(copies, places, notes);
  }

  public long bytes() {
    return files.stream().mapToLong(file -> file.length).sum();
  }
}
