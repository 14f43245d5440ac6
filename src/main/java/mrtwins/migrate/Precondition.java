package mrtwins.migrate;

import com.sun.source.tree.MethodInvocationTree;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mrtwins.console.Display;
import mrtwins.input.Refusal;
import mrtwins.migrate.rules.CallTable;
import mrtwins.source.Code;
import mrtwins.source.CompileError;
import mrtwins.source.Node;
import mrtwins.text.Utf8;

/** Only code whose every name is resolved can be ported safely. */
final class Precondition {
  private static final int SHOWN = 5;
  private static final Pattern MISSING =
      Pattern.compile(
          "package (\\S+) does not exist|symbol: class (\\S+?);|class file for (\\S+) not found");

  private Precondition() {}

  static void check(Code code) throws Refusal {
    List<Node> removedCalls =
        code.errors.isEmpty()
            ? List.of()
            : code.all(MethodInvocationTree.class).filter(CallTable::isRemoved).toList();
    List<CompileError> errors =
        code.errors.stream()
            .filter(
                error ->
                    !error.isUnresolvedName()
                        || removedCalls.stream()
                            .noneMatch(
                                call ->
                                    call.file().equals(error.file())
                                        && call.start() <= error.position()
                                        && error.position() < call.end()))
            .toList();
    if (errors.isEmpty()) {
      return;
    }
    List<String> missing =
        errors.stream()
            .flatMap(error -> MISSING.matcher(error.message()).results().limit(1))
            .sorted(Comparator.comparing(found -> found.group(1) == null))
            .map(
                found ->
                    Stream.of(1, 2, 3)
                        .map(found::group)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElseThrow())
            .distinct()
            .toList();
    String advice =
        !missing.isEmpty()
            ? " Missing: "
                + String.join(", ", missing.subList(0, Math.min(SHOWN, missing.size())))
                + (missing.size() > SHOWN ? " and " + (missing.size() - SHOWN) + " more" : "")
                + ". Add their jars with --classpath."
            : errors.get(0).file().text().codePoints().anyMatch(c -> Utf8.isStray(c) || c == 0)
                ? " That file is not UTF-8; name its --encoding."
                : "";
    throw new Refusal(
        "The sources do not compile ("
            + Display.amount(errors.size(), "error")
            + "). The first is "
            + errors.get(0)
            + "."
            + advice);
  }
}
