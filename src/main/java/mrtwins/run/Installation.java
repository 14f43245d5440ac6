package mrtwins.run;

import java.io.File;
import java.net.URI;
import java.net.URISyntaxException;

/** The files that the build puts beside the tool's jar. */
public final class Installation {
  private Installation() {}

  public static File file(String name) {
    try {
      URI own = Installation.class.getProtectionDomain().getCodeSource().getLocation().toURI();
      return new File(new File(own).getParentFile(), name);
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
