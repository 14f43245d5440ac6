package mrtwins.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;

/** Fills a page's template, which escapes all text, and puts its style and script inside it. */
public final class Page {
  /** By this, a file is known as one of ours, which may be replaced. */
  static final String SIGNATURE = "<meta name=\"generator\" content=\"MapReduce Twins\">";

  private Page() {}

  /** {@code name} picks the resources NAME.html and NAME.css. */
  public static String render(String name, String title, Object model, String... scripts)
      throws IOException {
    StringBuilder script = new StringBuilder();
    for (String file : scripts) {
      script.append(resource(file));
    }
    Mustache.Compiler templates = Mustache.compiler().emptyStringIsFalse(true);
    return templates
        .compile(resource("page.html"))
        .execute(
            Map.of(
                "signature",
                SIGNATURE,
                "title",
                title,
                "style",
                resource("page.css") + resource(name + ".css"),
                "body",
                templates.compile(resource(name + ".html")).execute(model),
                "script",
                script.toString()));
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = requireNonNull(Page.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
