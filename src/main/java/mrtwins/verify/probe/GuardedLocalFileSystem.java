package mrtwins.verify.probe;

import java.io.IOException;
import java.net.URI;
import java.util.EnumSet;
import mrtwins.local.QuickLocalFileSystem;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CreateFlag;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;

/**
 * The local disk as {@link QuickLocalFileSystem} has it, with each change told to {@link
 * Footprint}.
 */
public final class GuardedLocalFileSystem extends LocalFileSystem {
  public GuardedLocalFileSystem() {
    super(new QuickLocalFileSystem().getRawFileSystem());
  }

  @Override
  public void initialize(URI name, Configuration conf) throws IOException {
    super.initialize(name, conf);
    setWriteChecksum(false);
    setVerifyChecksum(false);
  }

  @Override
  public FSDataOutputStream create(
      Path file,
      FsPermission permission,
      boolean overwrite,
      int buffer,
      short copies,
      long block,
      Progressable progress)
      throws IOException {
    Footprint.writing(this, file);
    return super.create(file, permission, overwrite, buffer, copies, block, progress);
  }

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
  public boolean mkdirs(Path folder) throws IOException {
    Footprint.makingFolder(this, folder);
    return super.mkdirs(folder);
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
