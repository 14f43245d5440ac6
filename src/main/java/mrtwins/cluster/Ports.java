package mrtwins.cluster;

import java.io.Closeable;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import mrtwins.input.Refusal;

/** Hands out loopback ports, holding each until closed, so that none is given twice. */
final class Ports implements Closeable {
  private static final int MAX_ATTEMPTS = 100;

  private final boolean anyFree;
  private final List<ServerSocket> held = new ArrayList<>();

  Ports(boolean anyFree) {
    this.anyFree = anyFree;
  }

  /** The port that tutorials name, unless any free one will do. */
  String usual(int port, String use) throws IOException {
    try {
      return anyFree ? free() : hold(port);
    } catch (BindException e) {
      throw new Refusal(
          "Port " + port + ", for " + use + ", is busy. Stop what uses it, or add --free-ports.",
          e);
    }
  }

  /**
   * As {@code localhost:PORT}. It lies below the ports that the system hands out, one of which any
   * connection might take before the daemon binds.
   */
  String free() throws IOException {
    for (int attempt = 1; ; attempt++) {
      try {
        return hold(ThreadLocalRandom.current().nextInt(20_000, 32_000));
      } catch (BindException e) {
        if (attempt == MAX_ATTEMPTS) {
          throw e;
        }
      }
    }
  }

  private String hold(int port) throws IOException {
    ServerSocket socket = new ServerSocket();
    held.add(socket);
    socket.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
    return "localhost:" + socket.getLocalPort();
  }

  @Override
  public void close() throws IOException {
    for (ServerSocket socket : held) {
      socket.close();
    }
  }
}
