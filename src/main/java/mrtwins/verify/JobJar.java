package mrtwins.verify;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipException;
import mrtwins.input.Refusal;
import mrtwins.source.SourceFile;
import mrtwins.source.SourceTree;

/**
 * Turns the sources and folders of a class path into one jar, since setJarByClass finds only jars.
 */
final class JobJar {
  private final Request request;
  private final Path folder;
  private final List<Path> jars = new ArrayList<>();
  private final List<SourceFile> sources = new ArrayList<>();
  private final Map<String, Path> contents = new LinkedHashMap<>();

  JobJar(Request request, Path folder) {
    this.request = request;
    this.folder = folder;
  }

  /** Gives the class path to run with. */
  List<Path> build(List<Path> entries) throws IOException {
    for (Path entry : entries) {
      if (Files.isDirectory(entry)) {
        addFolder(entry.toRealPath());
      } else if (entry.toString().endsWith(".java")) {
        sources.addAll(SourceTree.read(entry, request.encoding()).files());
      } else {
        addJar(entry);
      }
    }
    if (!sources.isEmpty()) {
      Path classes = Files.createDirectory(folder.resolve("classes"));
      List<Path> needed =
          entries.stream()
              .filter(Files::isDirectory)
              .collect(Collectors.toCollection(ArrayList::new));
      needed.addAll(jars);
      SourceCompiler.compile(sources, needed, request.release(), classes);
      contents.putAll(filesIn(classes));
    }
    if (!contents.isEmpty()) {
      jars.add(0, pack());
    }
    return jars;
  }

  private void addFolder(Path given) throws IOException {
    Path mavenSources = Path.of("src", "main", "java");
    Path root =
        Files.isDirectory(given.resolve(mavenSources)) ? given.resolve(mavenSources) : given;
    Map<String, Path> files = filesIn(root);
    if (files.keySet().removeIf(name -> name.endsWith(".java"))) {
      sources.addAll(SourceTree.read(root, request.encoding()).files());
    }
    Path resources = root.resolveSibling("resources");
    if (root.endsWith(mavenSources) && Files.isDirectory(resources)) {
      files.putAll(filesIn(resources));
    }
    files.forEach(contents::putIfAbsent);
  }

  /** With the jars in its lib folder, which {@code hadoop jar} puts on the class path too. */
  private void addJar(Path file) throws IOException {
    jars.add(file);
    try (JarFile jar = new JarFile(file.toFile())) {
      for (JarEntry nested :
          jar.stream().filter(entry -> entry.getName().matches("lib/[^/]+\\.jar")).toList()) {
        Path copy = folder.resolve("library-" + jars.size() + ".jar");
        Files.copy(jar.getInputStream(nested), copy);
        jars.add(copy);
      }
    } catch (ZipException e) {
      throw new Refusal(
          file + " is not a jar. A class path takes jars, and folders of classes or sources.", e);
    }
  }

  private Path pack() throws IOException {
    Path jar = folder.resolve("job.jar");
    try (var out = new JarOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
      out.setLevel(Deflater.BEST_SPEED);
      for (Map.Entry<String, Path> file : contents.entrySet()) {
        out.putNextEntry(new JarEntry(file.getKey()));
        Files.copy(file.getValue(), out);
      }
    }
    return jar;
  }

  private static Map<String, Path> filesIn(Path root) throws IOException {
    Map<String, Path> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
      all.filter(Files::isRegularFile)
          .forEach(
              file ->
                  files.put(
                      root.relativize(file).toString().replace(File.separatorChar, '/'), file));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    files.keySet().removeIf(name -> ("/" + name).contains("/."));
    return files;
  }
}
