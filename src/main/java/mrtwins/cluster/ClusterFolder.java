package mrtwins.cluster;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Properties;
import java.util.regex.Pattern;
import mrtwins.input.Locations;
import mrtwins.input.Refusal;
import mrtwins.output.FileLease;
import org.jspecify.annotations.Nullable;

/**
 * A cluster's files: {@code cluster.properties}, {@code conf}, {@code data}, {@code logs}, {@code
 * run}.
 */
public record ClusterFolder(Path root) {
  private static final String FORMAT = "1";

  /** Hadoop splits paths at some of the others, and pastes them into shell scripts. */
  private static final Pattern SAFE_PATH = Pattern.compile("[\\w/.@+-]+");

  public static ClusterFolder at(String name) throws IOException {
    if (File.separatorChar != '/') {
      throw new Refusal(
          "Hadoop's daemons do not run on Windows without winutils. Use WSL for the cluster; jobs and --conf-dir work here.");
    }
    return new ClusterFolder(
        Locations.toFile(Locations.real(Locations.of(new File(name)))).toPath());
  }

  public Path conf() {
    return root.resolve("conf");
  }

  Path data(String name) {
    return root.resolve("data").resolve(name);
  }

  public Path logs() {
    return root.resolve("logs");
  }

  Path log(Daemon daemon) {
    return logs().resolve(daemon.name() + ".log");
  }

  /** What a start makes afresh. */
  Path run(String name) {
    return root.resolve("run").resolve(name);
  }

  private Path description() {
    return root.resolve("cluster.properties");
  }

  /** Null if no cluster was ever made here. */
  public @Nullable Shape storedShape() throws IOException {
    if (!Files.exists(description())) {
      return null;
    }
    Properties stored = new Properties();
    try (InputStream in = Files.newInputStream(description())) {
      stored.load(in);
    }
    if (!FORMAT.equals(stored.getProperty("format"))) {
      throw new Refusal(root + " was made by a newer version. Use that one, or another --dir.");
    }
    return new Shape(
        Integer.parseInt(stored.getProperty("workers")),
        Boolean.parseBoolean(stored.getProperty("ha")));
  }

  void store(Shape shape) throws IOException {
    Path partial = Files.createDirectories(root.resolve("run")).resolve("cluster.properties");
    Files.writeString(
        partial, "format=%s\nworkers=%d\nha=%b\n".formatted(FORMAT, shape.workers(), shape.ha()));
    Files.move(partial, description(), StandardCopyOption.ATOMIC_MOVE);
  }

  /** Refuses a folder that has other uses, since this makes it private and clears parts of it. */
  void checkUsable() throws IOException {
    if (!SAFE_PATH.matcher(root.toString()).matches()) {
      throw new Refusal(
          "Hadoop cannot run in "
              + root
              + ". Choose a --dir whose path has only ASCII letters, digits and . _ - + @");
    }
    if (Files.exists(root) && storedShape() == null) {
      String[] names = root.toFile().list((folder, name) -> !name.equals("lock"));
      if (names == null || names.length > 0) {
        throw new Refusal(root + " holds other files. Choose a new or empty --dir.");
      }
    }
  }

  /** One start, stop or failover at a time. */
  Closeable lock() throws IOException {
    Files.createDirectories(root);
    Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwx------"));
    FileLease lease = FileLease.tryAcquire(root.resolve("lock"));
    if (lease == null) {
      throw new Refusal("The cluster in " + root + " is being started or stopped. Wait for that.");
    }
    return lease;
  }
}
