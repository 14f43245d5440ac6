package mrtwins.cli;

import java.io.StringWriter;
import java.lang.management.ManagementFactory;
import java.security.GeneralSecurityException;
import javax.crypto.KeyGenerator;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;

/**
 * Does on another core what Hadoop's start would otherwise wait for. It keeps to the JDK, because
 * two threads that initialise Hadoop's classes at once could deadlock.
 */
final class Preload {
  private Preload() {}

  static void start() {
    // The JDK's XML writer would try some 200 charset names, searching all providers for many.
    System.setProperty(
        "com.sun.org.apache.xalan.internal.serialize.encodings",
        String.valueOf(Preload.class.getResource("xml-encodings.properties")));
    Thread thread = new Thread(Preload::run, "preload");
    thread.setDaemon(true);
    thread.start();
  }

  private static void run() {
    try {
      ClassLoader.getSystemResource("core-site.xml"); // The search opens every jar.
      ManagementFactory.getThreadMXBean();
      KeyGenerator.getInstance("HmacSHA1"); // For the shuffle's secret.
      TransformerFactory.newInstance() // For job.xml.
          .newTransformer()
          .transform(new DOMSource(), new StreamResult(new StringWriter()));
    } catch (GeneralSecurityException | TransformerException ignored) {
      // Hadoop will meet the same error, if it matters.
    }
  }
}
