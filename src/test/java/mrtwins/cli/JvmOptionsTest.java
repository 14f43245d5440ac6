package mrtwins.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import mrtwins.support.Shell;
import org.junit.jupiter.api.Test;

/** Java passes in silence over an option that names no method. */
class JvmOptionsTest {
  @Test
  void namesOnlyMethodsThatExist() throws Exception {
    String options = Files.readString(Shell.PROJECT.resolve("src/main/jvm.options"));
    List<MatchResult> named =
        Pattern.compile(",(mrtwins\\..+)::(.+)").matcher(options).results().toList();
    assertThat(named).isNotEmpty();
    for (MatchResult method : named) {
      assertThat(Class.forName(method.group(1)).getDeclaredMethods())
          .as(method.group())
          .anyMatch(declared -> declared.getName().matches(method.group(2).replace("*", ".*")));
    }
  }
}
