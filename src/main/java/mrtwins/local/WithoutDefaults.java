package mrtwins.local;

import java.io.IOException;
import java.net.URL;
import mrtwins.run.UserSettings;
import org.jspecify.annotations.Nullable;

/**
 * Hides Hadoop's files of default settings, which each new Configuration would parse again. The
 * site's files stay in sight.
 */
public final class WithoutDefaults extends ClassLoader {
  private WithoutDefaults(ClassLoader parent) {
    super(parent);
  }

  /** Threads that the work starts go without them too. */
  public static <T> T run(Work<T> work) throws IOException {
    Thread thread = Thread.currentThread();
    ClassLoader own = thread.getContextClassLoader();
    thread.setContextClassLoader(new WithoutDefaults(own));
    try {
      return work.run();
    } finally {
      thread.setContextClassLoader(own);
    }
  }

  /** Something that needs none of the defaults. */
  public interface Work<T> {
    T run() throws IOException;
  }

  @Override
  public @Nullable URL getResource(String name) {
    return UserSettings.HADOOPS_DEFAULTS.matcher(name).matches() ? null : super.getResource(name);
  }
}
