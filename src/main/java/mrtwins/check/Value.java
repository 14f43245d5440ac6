package mrtwins.check;

import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import mrtwins.source.Node;
import org.jspecify.annotations.Nullable;

/**
 * An object that a driver handles. A Job and the Configuration inside it are one value, since a
 * setting on either reaches the tasks.
 */
final class Value {
  /** The expression that first gave it. */
  final Node origin;

  /** The calls that made it, or that were made on it or with it, in order. */
  final List<Step> steps = new ArrayList<>();

  /** The value whose settings it started with. */
  @Nullable Value copiedFrom;

  /** Whether something may have been done to it that is not among its steps. */
  boolean escaped;

  /** Whether it may go on under the name of another value. */
  boolean merged;

  /** Whether it is handed to a caller outside the sources. */
  boolean returned;

  Value(Node origin) {
    this.origin = origin;
  }

  /** Whether the sources make it, and it is a modern job. */
  boolean isNewJob() {
    return (origin.is(NewClassTree.class) || origin.calls(Hadoop.JOB, "getInstance"))
        && Syntax.gives(origin, Hadoop.JOB)
        && !steps.isEmpty();
  }

  void loseSight() {
    escaped = true;
    merged = true;
  }

  boolean isNull() {
    return origin.tree().getKind() == Tree.Kind.NULL_LITERAL;
  }

  /** The calls of these names that it is the subject of. */
  Stream<Step> calls(String... names) {
    return steps.stream().filter(step -> step.subject() == this && step.isNamed(names));
  }

  boolean has(String... names) {
    return calls(names).findAny().isPresent();
  }

  /** The call that made it, if the sources do; else the first that touches it. */
  Step creation() {
    return steps.get(0);
  }

  Stream<Step> runs() {
    return steps.stream().filter(Step::runs);
  }

  /** Its own steps, and those of its sources from before it was copied. */
  List<Step> stepsInForce() {
    return lineage()
        .flatMap(
            value ->
                value.steps.stream()
                    .filter(
                        step ->
                            step.subject() == value
                                && (value == this || step.precedes(creation()))))
        .toList();
  }

  boolean isStarted() {
    return steps.stream().anyMatch(Step::starts);
  }

  /** This value and those that it was copied from. */
  Stream<Value> lineage() {
    return Stream.iterate(this, Objects::nonNull, value -> value.copiedFrom);
  }

  /** Whether it or its source is given a property whose name matches. */
  boolean sets(String pattern) {
    return lineage()
        .flatMap(value -> value.steps.stream())
        .anyMatch(step -> step.key().matches(pattern));
  }

  /** The class that it stands for, if it is a class literal. */
  Optional<TypeElement> asClass() {
    return origin.name().equals("class")
        ? origin.receiver().flatMap(type -> origin.code.classOf(type.type()))
        : Optional.empty();
  }
}
