package mrtwins.migrate.rules;

import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.reference.ClassMap;
import mrtwins.source.Node;

/**
 * Cache files are added to the Job itself, so that none is lost with a copied Configuration. A call
 * that adds to a plain Configuration stays, as both APIs read it there.
 */
final class Cache {
  private static final String CLASS = ClassMap.MODERN + "filecache.DistributedCache";

  private Cache() {}

  static void apply(Port port) {
    for (Node call :
        port.calls(
            CLASS,
            "addCacheFile",
            "addCacheArchive",
            "setCacheFiles",
            "setCacheArchives",
            "addFileToClassPath",
            "addArchiveToClassPath")) {
      if (call.arguments().size() == 2 && call.arguments().get(1).isA(Legacy.JOB_CONF)) {
        port.rewrite(
            call,
            "%s.%s(%s)",
            port.forms.as(call.arguments().get(1), Form.JOB),
            call.name(),
            call.arguments().get(0));
      }
    }
    for (Node call :
        port.calls(
            CLASS,
            "getCacheFiles",
            "getCacheArchives",
            "getLocalCacheFiles",
            "getLocalCacheArchives",
            "getFileClassPaths",
            "getArchiveClassPaths")) {
      Node conf = call.arguments().get(0);
      port.forms.allowCopy(conf);
      port.rewrite(call, "%s.%s()", port.forms.as(conf, Form.JOB_CONTEXT), call.name());
    }
    port.calls(CLASS, "createSymlink").forEach(port::removeCall); // Hadoop always links them.
  }
}
