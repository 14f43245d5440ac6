package mrtwins.verify.probe;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.text.StringEscapeUtils;

/** A folder through which the two JVMs talk. All is written at once, since a driver may die. */
public record Logbook(Path folder) {
  /** Lists of lines. */
  public enum Page {
    /** One line for each job that the driver began to submit. */
    SUBMISSIONS,
    /** New paths, with all that is in them. */
    TREES,
    /** New folders, which other programs may come to use too. */
    FOLDERS,
    /** What the driver was not allowed to do. */
    REFUSALS,
    /** What its main method threw. */
    CRASH
  }

  public void write(Orders orders) throws IOException {
    store("orders", orders);
  }

  void write(SeenJob job) throws IOException {
    store("job-" + job.number(), job);
  }

  public void sayStop() throws IOException {
    Files.writeString(folder.resolve("stop"), "");
  }

  boolean saysStop() {
    return Files.exists(folder.resolve("stop"));
  }

  Orders orders() throws IOException {
    return (Orders) load("orders");
  }

  public List<SeenJob> jobs() throws IOException {
    List<SeenJob> jobs = new ArrayList<>();
    while (Files.exists(folder.resolve("job-" + (jobs.size() + 1)))) {
      jobs.add((SeenJob) load("job-" + (jobs.size() + 1)));
    }
    return jobs;
  }

  synchronized void add(Page page, Object line) throws IOException {
    // Escaped, so that a line break in a file's name cannot make it the name of another.
    Files.writeString(
        folder.resolve(page.name()),
        StringEscapeUtils.escapeJava(line.toString()) + "\n",
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
  }

  public List<String> read(Page page) throws IOException {
    Path file = folder.resolve(page.name());
    return Files.exists(file)
        ? Files.readAllLines(file).stream().map(StringEscapeUtils::unescapeJava).toList()
        : List.of();
  }

  private void store(String name, Object value) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new ObjectOutputStream(bytes)) {
      out.writeObject(value);
    }
    Files.write(folder.resolve(name), bytes.toByteArray());
  }

  private Object load(String name) throws IOException {
    try (var in =
        new ObjectInputStream(
            new BufferedInputStream(Files.newInputStream(folder.resolve(name))))) {
      return in.readObject();
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }
}
