package mrtwins.run;

import java.io.File;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The files that the build puts beside the tool's jar. */
public final class Installation {
  private Installation() {}

  /** Of the checkout or the package: the folder that has inputs/, notes/ and benchmarks/. */
  public static Path home() {
    return file("").toPath().toAbsolutePath().resolve("..").normalize();
  }

  /** The script that users start. */
  public static Path launcher() {
    Path packaged = home().resolve("bin/mrtwins");
    return Files.exists(packaged) ? packaged : home().resolve("run.sh");
  }

  public static File file(String name) {
    try {
      URI own = Installation.class.getProtectionDomain().getCodeSource().getLocation().toURI();
      return new File(new File(own).getParentFile(), name);
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
