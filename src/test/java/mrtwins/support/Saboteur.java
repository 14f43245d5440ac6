package mrtwins.support;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapred.MapTask;

/**
 * Makes trouble in the first attempt of one map task, once that has collected all its records. It
 * reaches the containers through {@code -libjars}, and talks to the test through files.
 */
public class Saboteur extends MapTask.MapOutputBuffer<Object, Object> {
  private JobConf job;

  /** {@code act} is {@code fail}, {@code hog}, or {@code wait} for the file {@code go}. */
  public static String options(Path folder, String act) throws IOException {
    Files.deleteIfExists(folder.resolve("reached"));
    Files.deleteIfExists(folder.resolve("go"));
    String entry = Saboteur.class.getName().replace('.', '/') + ".class";
    try (var jar = new JarOutputStream(Files.newOutputStream(folder.resolve("saboteur.jar")));
        InputStream bytes = Saboteur.class.getResourceAsStream("/" + entry)) {
      jar.putNextEntry(new JarEntry(entry));
      bytes.transferTo(jar);
    }
    return (" -libjars %1$s/saboteur.jar -Dmapreduce.job.map.output.collector.class=%2$s -Dsaboteur.folder=%1$s"
            + " -Dsaboteur.act=%3$s -Dmapreduce.job.ubertask.enable=false ")
        .formatted(folder, Saboteur.class.getName(), act);
  }

  @Override
  public void init(MapOutputCollector.Context context) throws IOException, ClassNotFoundException {
    super.init(context);
    job = context.getJobConf();
  }

  @Override
  public void flush() throws IOException, ClassNotFoundException, InterruptedException {
    super.flush();
    if (!job.get("mapreduce.task.attempt.id").endsWith("_m_000000_0")) {
      return;
    }
    Path folder = Path.of(job.get("saboteur.folder"));
    // Its local folder names its NodeManager.
    Files.move(
        Files.writeString(folder.resolve("reaching"), System.getenv("LOCAL_DIRS")),
        folder.resolve("reached"));
    if (job.get("saboteur.act").equals("fail")) {
      throw new IOException("The saboteur struck.");
    }
    if (job.get("saboteur.act").equals("hog")) {
      ByteBuffer.allocateDirect(1200 << 20);
    }
    for (int waited = 0; waited < 1200 && !Files.exists(folder.resolve("go")); waited++) {
      Thread.sleep(100);
    }
  }
}
