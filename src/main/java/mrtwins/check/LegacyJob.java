package mrtwins.check;

import java.util.List;
import java.util.Map;

/**
 * A job of the legacy API, or a class of it that no job names.
 *
 * @param name the job's name as written, or the class's; empty if there is none
 * @param parts by role, such as {@code mapper}
 */
public record LegacyJob(String file, int line, String name, Map<String, List<String>> parts) {}
