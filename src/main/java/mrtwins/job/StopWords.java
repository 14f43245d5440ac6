package mrtwins.job;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import mrtwins.text.Utf8;
import org.apache.hadoop.conf.Configuration;

/** Carries stop words to the tasks, through the distributed cache. */
public final class StopWords {
  private static final String SOURCE = "mrtwins.stop-words";
  private static final String LINK = "mrtwins-stop-words";

  /** Where Hadoop lists a task's copies of cached files, for both APIs. */
  private static final String LOCAL_COPIES = "mapreduce.job.cache.local.files";

  private StopWords() {}

  /**
   * Saves them as UTF-8 in a new folder, and adds that file to the job's as {@code -files} does.
   */
  static void ship(List<String> lines, File folder, Configuration conf) throws IOException {
    if (lines.isEmpty()) {
      return;
    }
    File file = new File(folder, LINK);
    Files.createDirectories(folder.toPath());
    Files.write(file.toPath(), Utf8.encode(String.join("\n", lines)));
    List<String> files = new ArrayList<>(conf.getStringCollection("tmpfiles"));
    files.add(file.toURI().toString());
    conf.setStrings("tmpfiles", files.toArray(new String[0]));
    conf.set(SOURCE, LINK);
  }

  static List<String> inTask(Configuration conf) throws IOException {
    if (conf.get(SOURCE) == null) {
      return Collections.emptyList();
    }
    for (String copy : conf.getStringCollection(LOCAL_COPIES)) {
      if (copy.endsWith("/" + LINK)) {
        URI uri = copy.startsWith("file:") ? URI.create(copy) : new File(copy).toURI();
        byte[] bytes = Files.readAllBytes(Paths.get(uri));
        return Arrays.asList(Utf8.decode(bytes, 0, bytes.length).split("\n", -1));
      }
    }
    throw new FileNotFoundException("The stop words did not reach the task's cache.");
  }
}
