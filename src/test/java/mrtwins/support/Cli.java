package mrtwins.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import mrtwins.cli.Main;
import mrtwins.console.Console;

/** The command line, run in this JVM. A path among the arguments stands for its name. */
public final class Cli {
  private Cli() {}

  public static Outcome run(Object... args) {
    return run(new byte[0], null, args);
  }

  public static Outcome onTerminal(Charset terminal, Object... args) {
    return run(new byte[0], terminal, args);
  }

  public static Outcome withInput(byte[] input, Object... args) {
    return run(input, null, args);
  }

  private static Outcome run(byte[] input, Charset terminal, Object[] args) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var console = new Console(new ByteArrayInputStream(input), out, err, terminal, null);
    int exitCode = Main.run(console, flatten(args).toArray(String[]::new));
    return new Outcome(exitCode, out.toByteArray(), err.toString(UTF_8));
  }

  static Stream<String> flatten(Object arg) {
    if (arg instanceof Object[] array) {
      return Arrays.stream(array).flatMap(Cli::flatten);
    }
    if (arg instanceof Variant variant) {
      return Stream.of("--api", variant.api(), "--combiner", variant.combiner());
    }
    return arg instanceof List<?> list ? flatten(list.toArray()) : Stream.of(arg.toString());
  }
}
