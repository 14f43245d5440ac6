package mrtwins.verify;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import mrtwins.input.Locations;
import mrtwins.input.Refusal;
import mrtwins.run.Reachability;
import mrtwins.verify.probe.Logbook;
import mrtwins.verify.probe.Logbook.Page;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;

/**
 * The paths that a job writes. Every run gets the same names, so that they cannot make a
 * difference, and finds them empty, since what the last one wrote has been put aside.
 */
final class Outputs {
  private static final String NAME = "out";

  private final Site site;
  private final FileSystem fs;
  private final Path current;
  private final Map<String, Path> fixed = new LinkedHashMap<>();
  private final List<String> newParents = new ArrayList<>();
  private int runs;

  Outputs(Site site, List<String> fixedNames) throws IOException {
    this.site = site;
    fs = site.scratch().getFileSystem(site.conf());
    current = new Path(site.scratch(), "current");
    for (String name : fixedNames) {
      Reachability.checkNamedFileSystems(List.of(name), site.conf());
      Path path = Locations.of(name, site.conf());
      fixed.put(name, path);
      for (Path parent = path.getParent();
          parent != null && !exists(parent);
          parent = parent.getParent()) {
        newParents.add(0, parent.toString());
      }
    }
    checkFree();
  }

  /** Readies the paths for a run, and gives its arguments. */
  List<String> prepare(List<String> arguments) throws IOException {
    checkFree();
    fs.mkdirs(current);
    return arguments.stream()
        .map(argument -> argument.replace(Request.OUT, plainName()))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  /** Text about a run, with the fresh path called what the user called it. */
  String withPlaceholder(String text) {
    return text.replace(new Path(current, NAME).toString(), Request.OUT)
        .replace(plainName(), Request.OUT);
  }

  /** Moves what a run wrote out of the way, and gives it by the names that the user knows. */
  Map<String, Path> putAside() throws IOException {
    Map<String, Path> kept = new TreeMap<>();
    Path folder = new Path(site.scratch(), "run-" + ++runs);
    fs.mkdirs(folder);
    for (FileStatus written : fs.exists(current) ? fs.listStatus(current) : new FileStatus[0]) {
      kept.put(
          written.getPath().getName().replaceFirst("^" + NAME, Request.OUT), written.getPath());
    }
    for (Map.Entry<String, Path> output : fixed.entrySet()) {
      if (exists(output.getValue())) {
        kept.put(output.getKey(), output.getValue());
      }
    }
    int number = 0;
    for (Map.Entry<String, Path> output : kept.entrySet()) {
      Path from = output.getValue();
      Path to = new Path(folder, ++number + "-" + from.getName());
      FileSystem source = from.getFileSystem(site.conf());
      if (!(source.equals(fs) && fs.rename(from, to))) {
        FileUtil.copy(source, from, fs, to, true, site.conf());
      }
      output.setValue(to);
    }
    return kept;
  }

  /** Removes all that a run has made and that was not put aside. */
  void removeRest(Logbook logbook) throws IOException {
    List<Path> trees = new ArrayList<>(fixed.values());
    trees.add(current);
    logbook.read(Page.TREES).forEach(name -> trees.add(new Path(name)));
    for (Path tree : trees) {
      if (Locations.isLocal(tree)) {
        FileUtil.fullyDelete(Locations.toFile(tree)); // It takes links that point nowhere too.
      } else {
        tree.getFileSystem(site.conf()).delete(tree, true);
      }
    }
    List<String> folders = new ArrayList<>(newParents);
    folders.addAll(logbook.read(Page.FOLDERS));
    folders.sort(Comparator.reverseOrder());
    for (String name : folders) {
      Path folder = new Path(name);
      FileSystem owner = folder.getFileSystem(site.conf());
      if (owner.exists(folder) && owner.listStatus(folder).length == 0) {
        owner.delete(folder, false);
      }
    }
  }

  /** With no scheme, since drivers hand it to java.io too. */
  private String plainName() {
    Path out = new Path(current, NAME);
    return Locations.isLocal(out)
        ? Locations.toFile(out).getPath().replace(File.separatorChar, '/')
        : out.toUri().getPath();
  }

  private void checkFree() throws IOException {
    for (Map.Entry<String, Path> output : fixed.entrySet()) {
      if (exists(output.getValue())) {
        throw new Refusal(
            "--output "
                + output.getKey()
                + " already exists. Move it away: verify writes there, and removes what it wrote.");
      }
    }
  }

  private boolean exists(Path path) throws IOException {
    return path.getFileSystem(site.conf()).exists(path)
        || (Locations.isLocal(path) && Files.isSymbolicLink(Locations.toFile(path).toPath()));
  }
}
