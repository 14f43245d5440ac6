package mrtwins.cluster;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.ha.HAServiceProtocol;
import org.apache.hadoop.ha.protocolPB.HAServiceProtocolClientSideTranslatorPB;
import org.apache.hadoop.net.NetUtils;

/** Asks and tells the two NameNodes of a cluster which of them is active. */
final class NameNodes {
  private static final HAServiceProtocol.StateChangeRequestInfo BY_USER =
      new HAServiceProtocol.StateChangeRequestInfo(HAServiceProtocol.RequestSource.REQUEST_BY_USER);

  private final Configuration conf;

  NameNodes(Configuration conf) {
    this.conf = new Configuration(conf);
    this.conf.setInt("ipc.client.rpc-timeout.ms", 60_000); // Taking over means replaying edits.
  }

  boolean isActive(Daemon nameNode) throws IOException {
    try (var remote = connect(nameNode)) {
      return remote.getServiceStatus().getState() == HAServiceProtocol.HAServiceState.ACTIVE;
    }
  }

  void activate(Daemon nameNode) throws IOException {
    try (var remote = connect(nameNode)) {
      remote.transitionToActive(BY_USER);
    }
  }

  void standDown(Daemon nameNode) throws IOException {
    try (var remote = connect(nameNode)) {
      remote.transitionToStandby(BY_USER);
    }
  }

  private HAServiceProtocolClientSideTranslatorPB connect(Daemon nameNode) throws IOException {
    String address = conf.get("dfs.namenode.rpc-address.twins.nn" + nameNode.number());
    return new HAServiceProtocolClientSideTranslatorPB(NetUtils.createSocketAddr(address), conf);
  }
}
