package mrtwins.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mrtwins.job.Names;
import mrtwins.run.Installation;
import mrtwins.run.Session;
import org.apache.hadoop.fs.FileUtil;
import org.jspecify.annotations.Nullable;

/** Fetches peers and corpora into the user's cache, the first time each is asked for. */
final class PeerPrograms {
  private static final String COPY =
      "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies";

  private static final Path CACHE =
      Path.of(
          System.getenv()
              .getOrDefault("XDG_CACHE_HOME", System.getProperty("user.home") + "/.cache"),
          "mrtwins");
  static final Path CORPORA = CACHE.resolve("corpora");

  private final Session session;
  private final Path sources = Installation.home().resolve("benchmarks");

  PeerPrograms(Session session) {
    this.session = session;
  }

  Path corpora() throws IOException {
    session.console.note("Preparing the corpora in " + CORPORA + "...");
    Programs.run(
        "Building the corpora from Debian's packages",
        List.of("bash", sources.resolve("corpora.sh").toString(), CORPORA.toString()),
        session);
    return CORPORA;
  }

  /** Its jars and, if it needs one, our small program that drives it. */
  String classPath(Peer peer, @Nullable String program) throws IOException {
    Path folder = CACHE.resolve("peers").resolve(Names.of(peer));
    Path pom = sources.resolve("peers/pom.xml");
    Path fetchedWith = folder.resolve("pom.xml");
    if (!Files.exists(fetchedWith) || Files.mismatch(pom, fetchedWith) >= 0) {
      session.console.note("Fetching " + Names.of(peer) + " into " + folder + "...");
      FileUtil.fullyDelete(folder.toFile());
      Programs.run(
          "Fetching " + Names.of(peer),
          List.of(
              "mvn",
              "-B",
              "-q",
              "-f",
              pom.toString(),
              "-P" + Names.of(peer),
              "-DoutputDirectory=" + folder,
              COPY),
          session);
      Files.copy(pom, fetchedWith);
    }
    String classPath = folder + File.pathSeparator + folder + File.separator + "*";
    if (program != null) {
      String source = sources.resolve("peers/" + program + ".java").toString();
      Programs.run(
          "Compiling " + program,
          List.of(
              Programs.JAVA + "c", "-proc:none", "-cp", classPath, "-d", folder.toString(), source),
          session);
    }
    return classPath;
  }
}
