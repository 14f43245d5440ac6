package mrtwins.yarn;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import mrtwins.console.Console;
import mrtwins.console.ProgressBar;
import mrtwins.input.InputFile;
import mrtwins.run.Cleanup;
import mrtwins.run.Failures;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/**
 * Copies files between file systems with a progress bar, several at once, since each mostly waits.
 */
final class Transfer {
  private static final int THREADS = 8;
  private static final int BUFFER_BYTES = 256 << 10;

  private final String label;
  private final Configuration conf;
  private final Console console;
  private final Cleanup cleanup;
  private final Map<InputFile, Path> targets = new LinkedHashMap<>();
  private final AtomicLong copied = new AtomicLong();

  Transfer(String label, Configuration conf, Console console, Cleanup cleanup) {
    this.label = label;
    this.conf = conf;
    this.console = console;
    this.cleanup = cleanup;
  }

  void add(InputFile source, Path target) {
    targets.put(source, target);
  }

  void run() throws IOException {
    long total = Math.max(1, targets.keySet().stream().mapToLong(file -> file.length).sum());
    ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    cleanup.add(() -> stop(threads)); // Before the folders that they write into are deleted.
    List<Future<?>> copies = new ArrayList<>();
    targets.forEach(
        (source, target) ->
            copies.add(
                threads.submit(
                    () -> {
                      copy(source, target);
                      return target;
                    })));
    try (ProgressBar bar = new ProgressBar(console)) {
      for (Future<?> copy : copies) {
        while (!copy.isDone()) {
          if (bar.isDue()) {
            bar.show(label, Math.min(1, (double) copied.get() / total));
          }
          Thread.sleep(5);
        }
        copy.get();
      }
    } catch (ExecutionException e) {
      throw e.getCause() instanceof IOException ? (IOException) e.getCause() : new IOException(e);
    } catch (InterruptedException e) {
      throw Failures.interrupted(e);
    }
  }

  private void copy(InputFile source, Path target) throws IOException {
    byte[] buffer = new byte[BUFFER_BYTES];
    try (InputStream in = source.open(conf);
        OutputStream out = target.getFileSystem(conf).create(target, false)) {
      for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
        if (Thread.currentThread().isInterrupted()) {
          throw new InterruptedIOException("The run was stopped.");
        }
        out.write(buffer, 0, length);
        copied.addAndGet(length);
      }
    }
  }

  private static void stop(ExecutorService threads) throws IOException {
    threads.shutdownNow();
    try {
      threads.awaitTermination(5, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      throw Failures.interrupted(e);
    }
  }
}
