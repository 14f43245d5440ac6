package mrtwins.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** How many workers a cluster has, and whether it has a standby NameNode. */
public record Shape(int workers, boolean ha) {
  public List<Daemon> daemons() {
    List<Daemon> daemons = new ArrayList<>();
    for (Role role : Role.values()) {
      int count =
          switch (role) {
            case NAMENODE -> ha ? 2 : 1;
            case DATANODE, NODEMANAGER -> workers;
            case RESOURCEMANAGER, HISTORYSERVER -> 1;
          };
      IntStream.rangeClosed(1, count).forEach(number -> daemons.add(new Daemon(role, number)));
    }
    return daemons;
  }

  List<Daemon> daemons(Role... roles) {
    return daemons().stream().filter(daemon -> List.of(roles).contains(daemon.role())).toList();
  }

  /** A container for each core, and one on each worker for an application master. */
  int containersPerWorker() {
    return Math.max(2, Runtime.getRuntime().availableProcessors() + workers - 1) / workers + 1;
  }
}
