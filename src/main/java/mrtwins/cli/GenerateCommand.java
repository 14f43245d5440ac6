package mrtwins.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import mrtwins.command.HadoopOptions;
import mrtwins.console.Console;
import mrtwins.console.Display;
import mrtwins.generate.Generator;
import mrtwins.input.Locations;
import mrtwins.input.Refusal;
import mrtwins.launch.Platforms;
import mrtwins.run.Cleanup;
import mrtwins.run.Reachability;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Makes up text. */
@Command(
    name = "generate",
    description = "Writes made-up text of an exact size, the same for the same options.",
    abbreviateSynopsis = true,
    sortOptions = false,
    footer = {"%nExample:", "  mrtwins generate --size 1GB --skew 1.2 --chinese 0.1 -o text.txt"})
final class GenerateCommand implements Callable<Integer> {
  private static final int BUFFER_BYTES = 256 << 10;

  @Option(
      names = "--size",
      paramLabel = "SIZE",
      converter = SizeConverter.class,
      description = "Such as 500, 64MB or 1GiB. Default: 10MB.")
  private long size = 10_000_000;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Local or in HDFS. Default: standard output.")
  private @Nullable String output;

  @Option(names = "--overwrite", description = "Replace that file.")
  private boolean overwrite;

  @Mixin private RecipeOptions recipe = new RecipeOptions();
  @Mixin private SiteOptions site = new SiteOptions();
  @Mixin private HadoopOptions hadoop = new HadoopOptions();

  private final Console console;

  GenerateCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    long start = System.nanoTime();
    Generator generator = new Generator(recipe.recipe());
    if (output == null) {
      generator.write(size, console.out);
      return 0;
    }
    Configuration conf = Platforms.siteSettings(site.confDir());
    Platforms.openFileSystem(conf, hadoop.settings());
    Reachability.checkNamedFileSystems(List.of(output), conf);
    writeFile(generator, output, conf);
    Duration time = Duration.ofNanos(System.nanoTime() - start);
    console.note(
        "Wrote %s to %s in %s, %s/s."
            .formatted(
                Display.size((double) size),
                output,
                Display.seconds(time),
                Display.size(size * 1e9 / time.toNanos())));
    return 0;
  }

  private void writeFile(Generator generator, String name, Configuration conf) throws IOException {
    Path file = Locations.real(Locations.of(name, conf));
    FileSystem fs = file.getFileSystem(conf);
    if (Locations.isStream(file) || (fs.exists(file) && fs.getFileStatus(file).isDirectory())) {
      throw new Refusal(name + " is not a file. Name one, such as text.txt.");
    }
    if (fs.exists(file) && !overwrite) {
      throw new Refusal(name + " already exists. Add --overwrite to replace it.");
    }
    Path partial = new Path(file.getParent(), ".generating-" + ProcessHandle.current().pid());
    try (Cleanup cleanup = new Cleanup(() -> {})) {
      cleanup.add(() -> fs.delete(partial, false));
      try (OutputStream out = new BufferedOutputStream(fs.create(partial), BUFFER_BYTES)) {
        generator.write(size, out);
      }
      if (Locations.isLocal(file)) {
        Files.move(
            Locations.toFile(partial).toPath(),
            Locations.toFile(file).toPath(),
            StandardCopyOption.ATOMIC_MOVE);
      } else {
        FileContext.getFileContext(file.toUri(), conf)
            .rename(partial, file, Options.Rename.OVERWRITE);
      }
    }
  }
}
