package mrtwins.reference;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import mrtwins.command.Api;
import mrtwins.input.Locations;
import mrtwins.job.Names;
import mrtwins.run.Installation;
import mrtwins.run.Session;
import mrtwins.yarn.YarnPlatform;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Runs demonstrations, the two sides at once: in the local runner, and on the session's cluster.
 */
public final class Prover {
  /** Hears of each proof as soon as both sides have run. */
  public interface Listener {
    void heard(Proof proof) throws IOException;
  }

  private final Session session;
  private final String hadoopClassPath;

  /** With no class path, it uses the Hadoop that comes with the tool. */
  public Prover(Session session, @Nullable String hadoopClassPath) {
    this.session = session;
    this.hadoopClassPath =
        hadoopClassPath == null ? Installation.file("lib/*").getPath() : hadoopClassPath;
  }

  public boolean hasCluster() {
    return session.platform instanceof YarnPlatform;
  }

  public List<Proof> prove(List<Entry> entries, Listener listener) throws IOException {
    List<Proof> proofs = new ArrayList<>();
    for (Place place : hasCluster() ? List.of(Place.values()) : List.of(Place.LOCAL)) {
      List<Entry> due =
          entries.stream().filter(entry -> entry.expected().containsKey(place)).toList();
      if (!due.isEmpty()) {
        proofs.addAll(proveAt(place, due, listener));
      }
    }
    return proofs;
  }

  private List<Proof> proveAt(Place place, List<Entry> entries, Listener listener)
      throws IOException {
    DemoJvm legacy = start(Api.LEGACY, place, entries);
    DemoJvm modern = start(Api.MODERN, place, entries);
    String hadoop = legacy.nextLine();
    modern.nextLine();
    List<Proof> proofs = new ArrayList<>();
    for (Entry entry : entries) {
      Observations expected = requireNonNull(entry.expected().get(place));
      Proof proof =
          new Proof(
              entry.id(),
              place,
              hadoop,
              expected,
              new Observations(legacy.nextLine(), modern.nextLine()));
      listener.heard(proof);
      proofs.add(proof);
    }
    return proofs;
  }

  private DemoJvm start(Api side, Place place, List<Entry> entries) throws IOException {
    File folder = session.workspace.newFile(Names.of(side));
    Path files = place == Place.LOCAL ? Locations.of(folder) : session.storage.scratch();
    List<String> arguments = new ArrayList<>(List.of(place.name(), files.toString()));
    entries.forEach(entry -> arguments.add(DemoCode.className(entry, side)));
    Configuration settings = place == Place.LOCAL ? usersOwnSettings() : clusterSettings();
    return session.cleanup.open(
        () ->
            new DemoJvm(
                folder.toPath(), hadoopClassPath, settings, session.settings.verbose, arguments));
  }

  /** Without the tool's job jar, since whether a job has one is among the differences. */
  private Configuration clusterSettings() {
    Configuration settings = new Configuration(session.conf);
    settings.unset("mapreduce.job.jar");
    return settings;
  }

  private Configuration usersOwnSettings() throws IOException {
    Configuration settings = new Configuration(false);
    session.settings.applyTo(settings);
    return settings;
  }
}
