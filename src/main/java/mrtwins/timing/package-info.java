/**
 * Each task's own times, for benchmarks. It plugs into the engine below both APIs, since the local
 * runner keeps no task reports.
 */
@NullMarked
package mrtwins.timing;

import org.jspecify.annotations.NullMarked;
