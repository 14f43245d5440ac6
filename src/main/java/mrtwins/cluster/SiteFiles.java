package mrtwins.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mrtwins.input.Locations;
import mrtwins.run.Reachability;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.hadoop.conf.Configuration;

/** Writes a cluster's {@code conf} folder from the templates beside this class. */
final class SiteFiles {
  static final int CONTAINER_MB = 1024;

  private static final List<String> NAMES =
      List.of(
          "core-site.xml",
          "hdfs-site.xml",
          "yarn-site.xml",
          "mapred-site.xml",
          "capacity-scheduler.xml");

  private SiteFiles() {}

  /** {@code extra} are the user's own properties, which follow ours in every file, and so win. */
  static void write(ClusterFolder folder, Shape shape, Ports ports, Map<String, String> extra)
      throws IOException {
    Map<String, Object> values = new HashMap<>();
    values.put("root", folder.root());
    values.put("ha", shape.ha());
    values.put("replication", Math.min(2, shape.workers()));
    values.put("workers", shape.workers());
    values.put("containerMb", CONTAINER_MB);
    values.put("workerMb", shape.containersPerWorker() * CONTAINER_MB);
    values.put("java", Jvm.home());
    values.put("classPath", Jvm.classPath(folder));
    values.put("guardOptions", String.join(" ", Jvm.guardOptions(folder)));
    values.put("nameNode", ports.usual(9000, "the NameNode"));
    values.put("nameNodeWeb", ports.usual(9870, "the NameNode's web page"));
    values.put("resourceManager", ports.usual(8032, "the ResourceManager"));
    values.put("resourceManagerWeb", ports.usual(8088, "the ResourceManager's web page"));
    values.put("historyWeb", ports.usual(19888, "the history server's web page"));
    for (String name :
        List.of(
            "standby", "standbyWeb", "scheduler", "tracker", "admin", "history", "historyAdmin")) {
      values.put(name, ports.free());
    }
    values.put(
        "extra",
        extra.entrySet().stream()
            .map(one -> Map.of("name", one.getKey(), "value", one.getValue()))
            .toList());

    Files.createDirectories(folder.conf());
    Mustache.Compiler templates =
        Mustache.compiler()
            .withEscaper(StringEscapeUtils::escapeXml10)
            .withLoader(SiteFiles::template);
    for (String name : NAMES) {
      try (Reader template = template(name)) {
        Files.writeString(folder.conf().resolve(name), templates.compile(template).execute(values));
      }
    }
    try (Reader logging = template("daemon-log4j.properties");
        Writer copy = Files.newBufferedWriter(folder.run("log4j.properties"))) {
      logging.transferTo(copy);
    }
  }

  /** What a client of this cluster sees, with no retries: these are our own daemons. */
  static Configuration read(ClusterFolder folder) {
    Configuration conf = new Configuration();
    NAMES.forEach(name -> conf.addResource(Locations.of(folder.conf().resolve(name).toFile())));
    return Reachability.impatient(conf);
  }

  private static Reader template(String name) {
    return new InputStreamReader(
        requireNonNull(SiteFiles.class.getResourceAsStream(name), name), UTF_8);
  }
}
