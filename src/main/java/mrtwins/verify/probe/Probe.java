package mrtwins.verify.probe;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import mrtwins.local.HadoopLog;
import mrtwins.local.LocalPlatform;
import mrtwins.verify.probe.Logbook.Page;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.util.ConfigUtil;

/** The driver's JVM: sets the watch, and calls the user's main method. */
public final class Probe {
  /** A resource with the settings that every new Configuration starts from. */
  public static final String DEFAULTS = "mrtwins-verify-default.xml";

  /** The system property that names the logbook's folder. */
  public static final String LOGBOOK = "mrtwins.logbook";

  // Static, since Hadoop builds the plug-ins that need them.
  static final Logbook BOOK = new Logbook(Path.of(System.getProperty(LOGBOOK, "")));
  static final Orders ORDERS = readOrders();

  private Probe() {}

  public static void main(String[] unused) throws IOException {
    exitWithParent();
    HadoopLog.install(ORDERS.verbose());
    LocalFailures.install();
    ConfigUtil.loadResources(); // First, so that ours come after them.
    Configuration.addDefaultResource(DEFAULTS);
    if (!ORDERS.onYarn()) {
      new LocalPlatform(new JobConf()); // It repairs the local runner.
    }
    JobControlAlarm.start();
    Runtime.getRuntime().addShutdownHook(new Thread(WatchedJob::settleAll));
    try {
      Method main = Class.forName(ORDERS.mainClass()).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) ORDERS.arguments().toArray(String[]::new));
    } catch (ReflectiveOperationException | LinkageError e) {
      Throwable thrown =
          e instanceof InvocationTargetException call ? call.getTargetException() : e;
      thrown.printStackTrace(System.err);
      BOOK.add(Page.CRASH, ExceptionUtils.getRootCause(thrown));
      System.exit(1);
    }
  }

  /** Ends the run even if the driver swallows the exception. */
  static IOException refuse(String reason) throws IOException {
    BOOK.add(Page.REFUSALS, reason);
    return new IOException(reason);
  }

  /** Also when it is killed. It polls, as a thread blocked on a pipe delays the JVM's exit. */
  private static void exitWithParent() {
    Optional<ProcessHandle> parent = ProcessHandle.current().parent();
    Thread watcher =
        new Thread(
            () -> {
              while (!BOOK.saysStop() && parent.map(ProcessHandle::isAlive).orElse(true)) {
                LockSupport.parkNanos(50_000_000);
              }
              WatchedJob.abandonAll();
              System.exit(1);
            });
    watcher.setDaemon(true);
    watcher.start();
  }

  private static Orders readOrders() {
    try {
      return BOOK.orders();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
