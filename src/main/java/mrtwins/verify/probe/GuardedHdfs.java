package mrtwins.verify.probe;

import java.io.IOException;
import java.util.EnumSet;
import org.apache.hadoop.fs.CreateFlag;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.util.Progressable;

/** HDFS, with each change that the driver makes told to {@link Footprint}. */
public final class GuardedHdfs extends DistributedFileSystem {
  @Override
  public FSDataOutputStream create(
      Path file,
      FsPermission permission,
      EnumSet<CreateFlag> flags,
      int buffer,
      short copies,
      long block,
      Progressable progress,
      Options.ChecksumOpt checksum)
      throws IOException {
    Footprint.writing(this, file);
    return super.create(file, permission, flags, buffer, copies, block, progress, checksum);
  }

  @Override
  public FSDataOutputStream append(
      Path file, EnumSet<CreateFlag> flags, int buffer, Progressable progress) throws IOException {
    Footprint.writing(this, file);
    return super.append(file, flags, buffer, progress);
  }

  @Override
  public boolean mkdirs(Path folder, FsPermission permission) throws IOException {
    Footprint.makingFolder(this, folder);
    return super.mkdirs(folder, permission);
  }

  @Override
  public boolean rename(Path from, Path to) throws IOException {
    Footprint.renaming(this, from, to);
    return super.rename(from, to);
  }

  @Override
  public boolean delete(Path path, boolean recursive) throws IOException {
    Footprint.changing(this, path, "delete");
    return super.delete(path, recursive);
  }
}
