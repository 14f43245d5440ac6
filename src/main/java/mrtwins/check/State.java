package mrtwins.check;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** What variables hold at one point of a driver, and which steps may have gone before. */
final class State {
  /** A variable of one object or of one call of a method. */
  record Slot(Object owner, Object name) {}

  final Map<Slot, Value> variables = new HashMap<>();
  final BitSet past = new BitSet();

  /** False after a jump, until paths join again. */
  boolean reachable = true;

  static State unreachable() {
    State state = new State();
    state.reachable = false;
    return state;
  }

  State copy() {
    State copy = unreachable();
    copy.join(this);
    return copy;
  }

  /** Takes in another path that leads here. */
  void join(State other) {
    if (!other.reachable) {
      return;
    }
    if (!reachable) {
      variables.clear();
      past.clear();
      reachable = true;
    }
    past.or(other.past);
    other.variables.forEach((slot, value) -> variables.merge(slot, value, State::either));
  }

  /** A value that is one or the other. Rules then claim nothing that needs to know which. */
  static Value either(Value one, Value other) {
    if (one == other || one.isNull() || other.isNull()) {
      return one.isNull() ? other : one;
    }
    if (one.origin == other.origin) {
      return other; // The rounds of a loop make like objects, so the last can speak for all.
    }
    one.loseSight();
    if (one.isNewJob() && other.isNewJob() && !one.creation().sharesPathWith(other.creation())) {
      return other; // So can one of two jobs of which a run makes only one.
    }
    other.loseSight();
    return new Value(one.origin.parent());
  }
}
