package mrtwins.cluster;

import mrtwins.job.Names;

/** One process of a cluster, such as {@code datanode-2}. */
public record Daemon(Role role, int number) {
  public String name() {
    return Names.of(role) + "-" + number;
  }
}
