package mrtwins.verify.probe;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import mrtwins.input.Locations;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** The local runner links cached files into the user's own folder. */
final class CacheLinks {
  private static final Set<File> OURS = Collections.synchronizedSet(new HashSet<>());

  private CacheLinks() {}

  /** Notes them for removal. On Windows, where a link takes winutils, copies take their place. */
  static void prepare(Configuration job) throws IOException {
    for (String cached : job.getStringCollection(MRJobConfig.CACHE_FILES)) {
      URI uri = URI.create(cached);
      File link = claim(uri, job);
      if (File.separatorChar != '/' && OURS.contains(link)) {
        Path source = new Path(uri.getScheme(), uri.getAuthority(), uri.getPath());
        FileUtil.fullyDelete(link);
        FileUtil.copy(source.getFileSystem(job), source, link, false, job);
      }
    }
    for (String cached : job.getStringCollection(MRJobConfig.CACHE_ARCHIVES)) {
      claim(URI.create(cached), job);
    }
  }

  private static File claim(URI cached, Configuration job) throws IOException {
    String name =
        cached.getFragment() == null ? new Path(cached.getPath()).getName() : cached.getFragment();
    File link = new File(name).getAbsoluteFile();
    if (Footprint.claimIfNew(FileSystem.getLocal(job), Locations.of(link))) {
      OURS.add(link);
    }
    return link;
  }
}
