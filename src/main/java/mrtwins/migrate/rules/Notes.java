package mrtwins.migrate.rules;

import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.source.Node;

/** Tells of calls that still work, with other task counts or partitions. */
final class Notes {
  private Notes() {}

  static void apply(Port port) {
    for (Node call : port.calls(Legacy.JOB_CONF, "setNumMapTasks")) {
      port.note(
          call,
          "map-count-hint",
          "Modern file formats ignore this hint, so there may be fewer map tasks.");
    }
    for (Node call : port.calls(Legacy.name("lib.InputSampler"), "writePartitionFile")) {
      port.note(
          call,
          "sampler-format",
          "It now samples through the job's own input format, so the cut points may change.");
    }
  }
}
