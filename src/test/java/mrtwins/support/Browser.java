package mrtwins.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The system's Chromium. Without one the test is skipped, but never in CI. */
public final class Browser {
  private Browser() {}

  /** Also checks that the page logs no error, fetches nothing, and fits a desktop and a phone. */
  public static void open(Path file, Consumer<Page> checks) {
    Optional<Path> chromium =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .map(folder -> Path.of(folder, "chromium"))
            .filter(Files::isExecutable)
            .findFirst();
    assumeTrue(chromium.isPresent() || System.getenv("CI") != null, "chromium is not on the PATH");
    var options =
        new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1"));
    try (Playwright playwright = Playwright.create(options)) {
      Page page =
          playwright
              .chromium()
              .launch(new BrowserType.LaunchOptions().setExecutablePath(chromium.orElseThrow()))
              .newPage();
      List<String> problems = new ArrayList<>();
      String address = file.toUri().toString();
      page.onConsoleMessage(message -> problems.add(message.text()));
      page.onPageError(problems::add);
      page.onRequest(request -> problems.add(request.url()));
      page.navigate(address);
      checks.accept(page);
      for (int width : List.of(1280, 375)) {
        page.setViewportSize(width, 800);
        page.waitForFunction("document.documentElement.scrollWidth <= " + width);
      }
      assertThat(problems).containsExactly(address);
    }
  }
}
