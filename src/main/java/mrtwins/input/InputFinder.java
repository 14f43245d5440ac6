package mrtwins.input;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.GlobPattern;
import org.apache.hadoop.fs.Path;

/**
 * Finds the files behind names. A name is taken literally if such a file exists, and as a glob
 * otherwise. Folders are read to any depth.
 */
public final class InputFinder {
  /** The empty file by which a folder is known as the result of an earlier run. */
  public static final String RESULT_MARKER = ".mrtwins";

  private static final Pattern HIDDEN =
      Pattern.compile("(?is)[._].*|~\\$.*|desktop\\.ini|thumbs\\.db");
  private static final Pattern BOOKKEEPING =
      Pattern.compile("_SUCCESS|\\..*\\.crc|.*\\.mrtwins(\\.lock)?");
  private static final Pattern WILDCARD = Pattern.compile("[*?\\[{]");
  private static final int NAMES_IN_A_NOTE = 3;

  private final Configuration conf;
  private final File spoolFolder;
  private final InputStream standardInput;
  private final List<InputFile> files = new ArrayList<>();
  private final Map<Path, String> places = new LinkedHashMap<>();
  private final Map<String, List<String>> skipped = new TreeMap<>();

  /** Pipes are copied into {@code spoolFolder}, since tasks must be able to seek and reread. */
  public InputFinder(Configuration conf, File spoolFolder, InputStream standardInput) {
    this.conf = conf;
    this.spoolFolder = spoolFolder;
    this.standardInput = standardInput;
  }

  public Inputs find(List<String> names) throws IOException {
    for (String name : names) {
      addNamed(name);
    }
    List<String> notes = new ArrayList<>();
    skipped.forEach((reason, some) -> notes.add("Skipped " + reason + ": " + someOf(some) + "."));
    if (files.isEmpty()) {
      throw new Refusal(
          ("No input files were found in " + someOf(names) + ". " + String.join(" ", notes))
              .trim());
    }
    return new Inputs(files, places, notes);
  }

  private void addNamed(String name) throws IOException {
    if (name.equals("-")) {
      spool("standard input", standardInput);
      return;
    }
    Path path = Locations.of(name, conf);
    FileSystem fs = path.getFileSystem(conf);
    if (Locations.isStream(path)) {
      try (InputStream stream = Files.newInputStream(Locations.toFile(path).toPath())) {
        spool(name, stream);
      }
    } else if (fs.exists(path)) {
      add(name, fs.getFileStatus(path), true);
    } else if (!WILDCARD.matcher(name).find()) {
      throw new Refusal("Input " + name + " does not exist" + lookedAt(name, path));
    } else if (addMatches(name.replace(File.separatorChar, '/')) == 0) {
      throw new Refusal("Nothing matches " + name + ".");
    }
  }

  private static String lookedAt(String name, Path path) {
    return Locations.isLocal(path) || name.equals(path.toString())
        ? "."
        : " (looked for " + path + "). For a file on this machine, write file: before its path.";
  }

  /** Hadoop's own globbing fails on any name with a colon, such as a time stamp. */
  private int addMatches(String glob) throws IOException {
    Matcher wildcard = WILDCARD.matcher(glob);
    wildcard.find();
    int start = glob.lastIndexOf('/', wildcard.start()) + 1;
    Path base = Locations.of(start == 0 ? "." : glob.substring(0, start), conf);
    List<String> steps = Arrays.asList(glob.substring(start).split("/+", 0));
    try {
      return base.getFileSystem(conf).exists(base)
          ? addMatches(glob.substring(0, start), base, steps)
          : 0;
    } catch (com.google.re2j.PatternSyntaxException e) {
      throw new Refusal("Input " + glob + " does not exist, and is no valid pattern.", e);
    }
  }

  private int addMatches(String prefix, Path folder, List<String> steps) throws IOException {
    GlobPattern step = new GlobPattern(steps.get(0));
    boolean wantsHidden = HIDDEN.matcher(steps.get(0)).matches();
    int matches = 0;
    for (FileStatus entry : list(prefix, folder)) {
      String name = entry.getPath().getName();
      if (!step.matches(name) || (!wantsHidden && skipHidden(prefix, name))) {
        continue;
      }
      if (steps.size() == 1) {
        add(prefix + name, entry, false);
        matches++;
      } else if (entry.isDirectory() && !(step.hasWildcard() && skipResult(prefix + name, entry))) {
        matches += addMatches(prefix + name + "/", entry.getPath(), steps.subList(1, steps.size()));
      }
    }
    return matches;
  }

  private void add(String name, FileStatus status, boolean named) throws IOException {
    Path path = status.getPath();
    if (!named && skipResult(name, status)) {
      return;
    }
    if (Locations.isStream(path)) {
      skip("pipes and devices", name);
    } else if (places.putIfAbsent(Locations.real(path), name) != null) {
      skip("repeats of inputs already read", name);
    } else if (status.isDirectory()) {
      addFolder(name, path);
    } else {
      files.add(new InputFile(name, path, status.getLen()));
    }
  }

  private void addFolder(String name, Path folder) throws IOException {
    String separator = Locations.isLocal(folder) ? File.separator : "/";
    String prefix = name.endsWith(separator) ? name : name + separator;
    for (FileStatus entry : list(name, folder)) {
      if (!skipHidden(prefix, entry.getPath().getName())) {
        add(prefix + entry.getPath().getName(), entry, false);
      }
    }
  }

  private FileStatus[] list(String name, Path folder) throws IOException {
    try {
      FileStatus[] entries = folder.getFileSystem(conf).listStatus(folder);
      Arrays.sort(entries);
      return entries;
    } catch (AccessDeniedException e) {
      throw new Refusal("You have no permission to read the folder " + name + ".", e);
    }
  }

  private boolean skipResult(String name, FileStatus status) throws IOException {
    Path marker = new Path(status.getPath(), RESULT_MARKER);
    boolean result = status.isDirectory() && marker.getFileSystem(conf).exists(marker);
    if (result) {
      skip("earlier results (name one to read it)", name);
    }
    return result;
  }

  private boolean skipHidden(String prefix, String name) {
    boolean hidden = HIDDEN.matcher(name).matches();
    if (hidden && !BOOKKEEPING.matcher(name).matches()) {
      skip("hidden files (name one to read it)", prefix + name);
    }
    return hidden;
  }

  private void skip(String reason, String name) {
    skipped.computeIfAbsent(reason, unused -> new ArrayList<>()).add(name);
  }

  private void spool(String name, InputStream stream) throws IOException {
    File copy = new File(spoolFolder, "stream-" + UUID.randomUUID());
    files.add(new InputFile(name, Locations.of(copy), Files.copy(stream, copy.toPath())));
  }

  private static String someOf(List<String> names) {
    int shown = Math.min(names.size(), NAMES_IN_A_NOTE);
    String more = shown < names.size() ? " and " + (names.size() - shown) + " more" : "";
    return String.join(", ", names.subList(0, shown)) + more;
  }
}
