package mrtwins.verify;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mrtwins.console.Display;
import mrtwins.input.Locations;
import mrtwins.run.Failures;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;

/**
 * The files of an output whose names differ only in the part number, such as {@code part-00000} and
 * {@code part-00001}.
 */
record Dataset(List<Part> parts, Configuration conf) {
  private static final Pattern PART_NUMBER = Pattern.compile("(?:-[mr])?-(\\d{5,})(?!\\d)");
  private static final Pattern BOOKKEEPING =
      Pattern.compile("_SUCCESS|_logs|_temporary|\\..*\\.crc");

  /** {@code name} is as the user would see it. */
  record Part(String name, Path file) {
    /** The same in both APIs. A name with no number counts as the first part. */
    String number() {
      String numbers =
          PART_NUMBER
              .matcher(name)
              .results()
              .map(found -> found.group(1))
              .collect(Collectors.joining("/"));
      return numbers.isEmpty() ? "00000" : numbers;
    }
  }

  /** By their names without the part number, the API's letter and a codec's extension. */
  static Map<String, Dataset> in(Map<String, Path> outputs, Configuration conf) throws IOException {
    List<Part> files = new ArrayList<>();
    for (Map.Entry<String, Path> output : outputs.entrySet()) {
      collect(
          output.getKey(),
          output.getValue().getFileSystem(conf).getFileStatus(output.getValue()),
          conf,
          files);
    }
    files.sort(Comparator.comparing(Part::name));
    var codecs = new CompressionCodecFactory(conf);
    Map<String, Dataset> datasets = new TreeMap<>();
    for (Part part : files) {
      CompressionCodec codec = codecs.getCodec(part.file());
      String name =
          codec == null
              ? part.name()
              : CompressionCodecFactory.removeSuffix(part.name(), codec.getDefaultExtension());
      datasets
          .computeIfAbsent(
              PART_NUMBER.matcher(name).replaceAll(""),
              unused -> new Dataset(new ArrayList<>(), conf))
          .parts()
          .add(part);
    }
    return datasets;
  }

  private static void collect(String name, FileStatus status, Configuration conf, List<Part> files)
      throws IOException {
    Path path = status.getPath();
    if (status.isDirectory()) {
      for (FileStatus child : path.getFileSystem(conf).listStatus(path)) {
        String childName = child.getPath().getName();
        if (!BOOKKEEPING.matcher(childName).matches()) {
          collect(name + "/" + childName, child, conf, files);
        }
      }
    } else if (!isMapFileIndex(path, conf)) {
      files.add(new Part(name, path));
    }
  }

  /** It holds positions in the data, which follow from the records and their compression. */
  private static boolean isMapFileIndex(Path file, Configuration conf) throws IOException {
    return file.getName().equals(MapFile.INDEX_FILE_NAME)
        && file.getFileSystem(conf)
            .exists(Locations.child(file.getParent(), MapFile.DATA_FILE_NAME))
        && Records.isSequenceFile(file, conf);
  }

  /** Sees a record, and says whether to go on. */
  interface Visitor {
    boolean visit(Part part, long number, Records record) throws IOException;
  }

  void scan(Visitor visitor) throws IOException {
    for (Part part : parts) {
      try (Records records = Records.open(part.file(), conf)) {
        for (long number = 1; records.next(); number++) {
          if (!visitor.visit(part, number, records)) {
            return;
          }
        }
      } catch (IOException | RuntimeException e) {
        throw new Failures.Explained(
            "The output " + Display.safe(part.name()) + " cannot be read: " + e.getMessage(), e);
      }
    }
  }
}
