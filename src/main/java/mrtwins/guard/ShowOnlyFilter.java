package mrtwins.guard;

import java.io.IOException;
import java.util.HashMap;
import java.util.regex.Pattern;
import javax.servlet.Filter;
import javax.servlet.FilterChain;
import javax.servlet.FilterConfig;
import javax.servlet.ServletException;
import javax.servlet.ServletRequest;
import javax.servlet.ServletResponse;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.http.FilterContainer;
import org.apache.hadoop.http.FilterInitializer;

/**
 * Lets Hadoop's web pages show things and do nothing, so that no page in a browser can drive them.
 */
public final class ShowOnlyFilter extends FilterInitializer implements Filter {
  /** These act, or hand out files, on a plain GET. */
  private static final Pattern ACTING =
      Pattern.compile("(?is).*/(webhdfs|fsck|imagetransfer|logLevel|prof)\\b.*");

  /** Any other name is a foreign site that was pointed at this machine. */
  private static final Pattern OWN_HOST = Pattern.compile("localhost|127\\.0\\.0\\.1");

  @Override
  public void initFilter(FilterContainer container, Configuration conf) {
    container.addGlobalFilter("show-only", getClass().getName(), new HashMap<>());
  }

  @Override
  public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    HttpServletRequest http = (HttpServletRequest) request;
    if (http.getMethod().matches("GET|HEAD")
        && OWN_HOST.matcher(http.getServerName()).matches()
        && !ACTING
            .matcher(http.getServletPath() + http.getPathInfo() + " " + http.getRequestURI())
            .matches()) {
      chain.doFilter(request, response);
    } else {
      ((HttpServletResponse) response)
          .sendError(
              HttpServletResponse.SC_FORBIDDEN, "This cluster's web pages only show things.");
    }
  }

  @Override
  public void init(FilterConfig config) {}

  @Override
  public void destroy() {}
}
