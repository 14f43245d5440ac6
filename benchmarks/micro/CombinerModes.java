package micro;

import java.io.InputStream;
import java.io.OutputStream;
import mrtwins.cli.Main;
import mrtwins.console.Console;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * What does a combiner buy once the JVM is warm? Each call is a whole job; none is the baseline.
 */
@State(Scope.Benchmark)
public class CombinerModes {
  @Param({"none", "combiner", "in-mapper"})
  public String variant;

  @Benchmark
  public void mode(Sample sample, Work work) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    Console console = new Console(InputStream.nullInputStream(), nowhere, nowhere, null, null);
    if (Main.run(
            console,
            "count",
            "--local",
            "--tokenizer=whitespace",
            "--combiner=" + variant,
            sample.file.toString())
        != 0) {
      throw new IllegalStateException("The job failed.");
    }
    work.add(sample);
  }
}
