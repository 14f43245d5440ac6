package mrtwins.output;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.Collectors;
import mrtwins.input.InputFile;
import mrtwins.shuffle.Partitions;
import mrtwins.tally.CountSink;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** The part files of a finished job. */
public final class Parts {
  static final String NAME = "part(-[mr])?-\\d{5,}(\\.(gz|bz2|deflate|snappy|lz4|zst))?";

  private final Configuration conf;
  private final FileSystem fs;
  private final List<InputFile> files = new ArrayList<>();

  public Parts(Path folder, Configuration conf) throws IOException {
    this.conf = conf;
    this.fs = folder.getFileSystem(conf);
    FileStatus[] entries = fs.listStatus(folder, path -> !path.getName().matches("[._].*"));
    Arrays.sort(entries);
    for (FileStatus entry : entries) {
      files.add(new InputFile(entry.getPath().getName(), entry.getPath(), entry.getLen()));
    }
  }

  /** In name order. */
  public List<InputFile> files() {
    return files;
  }

  /** Joins the parts in name order. */
  public void copyTo(OutputStream out) throws IOException {
    byte[] buffer = new byte[64 << 10];
    for (InputFile file : files) {
      try (InputStream in = open(file)) {
        IOUtils.copyLarge(in, out, buffer);
      }
    }
  }

  public InputStream open(InputFile part) throws IOException {
    return fs.open(part.path);
  }

  public List<CountedWord> top(int limit) throws IOException {
    TopWords top = new TopWords(limit);
    merge(true, top);
    return top.ranking();
  }

  public PartReader read(InputFile part, boolean counted) throws IOException {
    return new PartReader(part, counted, conf);
  }

  /** Gives all records in byte order of their words. Uncounted lines come with a count of 1. */
  public void merge(boolean counted, CountSink sink) throws IOException {
    List<PartReader> readers = new ArrayList<>();
    PriorityQueue<PartReader> heads = new PriorityQueue<>(PartReader::compareWords);
    try {
      for (InputFile file : files) {
        PartReader reader = read(file, counted);
        readers.add(reader);
        if (reader.next()) {
          heads.add(reader);
        }
      }
      while (!heads.isEmpty()) {
        PartReader lowest = heads.remove();
        boolean more;
        do {
          lowest.passTo(sink);
          more = lowest.next();
        } while (more && (heads.isEmpty() || lowest.compareWords(heads.element()) < 0));
        if (more) {
          heads.add(lowest);
        }
      }
    } finally {
      for (PartReader reader : readers) {
        reader.close();
      }
    }
  }

  /** Rewrites the parts to hold only {@code kept}, in that order, each word in its partition. */
  public void keepOnly(List<CountedWord> kept, Partitions partitions) throws IOException {
    Map<Integer, List<CountedWord>> byPart =
        kept.stream()
            .collect(Collectors.groupingBy(one -> partitions.of(one.word, 0, one.word.length)));
    for (int part = 0; part < files.size(); part++) {
      Path path = files.get(part).path;
      fs.delete(path, false);
      if (part < partitions.count()) {
        try (OutputStream out = fs.create(path)) {
          LineBlocks lines = LineBlocks.writingTo(out, "\t");
          for (CountedWord one : byPart.getOrDefault(part, Collections.emptyList())) {
            one.passTo(lines);
          }
          lines.flush();
        }
      }
    }
  }
}
