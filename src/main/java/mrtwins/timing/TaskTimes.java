package mrtwins.timing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mrtwins.run.UserSettings;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** When one task ran, in milliseconds since 1970, and how much memory its JVM had needed. */
public final class TaskTimes {
  private static final String FOLDER = "mrtwins.timing.folder";
  private static final Pattern PEAK = Pattern.compile("VmHWM:\\s+(\\d+) kB");

  public final boolean isMap;
  public final int number;
  public final long start;

  /** For a map task, its start. */
  public final long shuffleEnd;

  public final long end;
  public final long peakBytes;

  private TaskTimes(
      boolean isMap, int number, long start, long shuffleEnd, long end, long peakBytes) {
    this.isMap = isMap;
    this.number = number;
    this.start = start;
    this.shuffleEnd = shuffleEnd;
    this.end = end;
    this.peakBytes = peakBytes;
  }

  /** Makes a job's tasks save their times in a folder. */
  public static void recordIn(Path folder, Configuration conf) {
    conf.set(FOLDER, folder.toString());
    UserSettings.suggest(
        conf, "mapreduce.job.map.output.collector.class", TimedCollector.class.getName());
    UserSettings.suggest(
        conf, "mapreduce.job.reduce.shuffle.consumer.plugin.class", TimedShuffle.class.getName());
  }

  static void save(Configuration task, long start, long shuffleEnd) throws IOException {
    long end = System.currentTimeMillis();
    Path file = new Path(task.get(FOLDER), task.get("mapreduce.task.attempt.id"));
    try (DataOutputStream out = file.getFileSystem(task).create(file)) {
      out.writeBoolean(task.getBoolean("mapreduce.task.ismap", true));
      out.writeInt(task.getInt("mapreduce.task.partition", 0));
      for (long value : new long[] {start, shuffleEnd, end, peakBytesOf("self")}) {
        out.writeLong(value);
      }
    }
  }

  /** Maps first. An attempt that was killed while saving is left out. */
  public static List<TaskTimes> readAll(Path folder, Configuration conf) throws IOException {
    FileSystem fs = folder.getFileSystem(conf);
    FileStatus[] files = fs.exists(folder) ? fs.listStatus(folder) : new FileStatus[0];
    Arrays.sort(files);
    List<TaskTimes> all = new ArrayList<>();
    for (FileStatus file : files) {
      if (file.getLen() > 0) {
        try (DataInputStream in = fs.open(file.getPath())) {
          all.add(
              new TaskTimes(
                  in.readBoolean(),
                  in.readInt(),
                  in.readLong(),
                  in.readLong(),
                  in.readLong(),
                  in.readLong()));
        }
      }
    }
    return all;
  }

  /** The most resident memory that a process has had; 0 where the system does not say. */
  public static long peakBytesOf(String processId) {
    try {
      Matcher line =
          PEAK.matcher(
              new String(Files.readAllBytes(Paths.get("/proc", processId, "status")), UTF_8));
      return line.find() ? Long.parseLong(line.group(1)) << 10 : 0;
    } catch (IOException endedOrNotLinux) {
      return 0;
    }
  }
}
