package mrtwins.check;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import mrtwins.source.Node;
import org.jspecify.annotations.Nullable;

/**
 * Follows a driver from one method into the helpers that it calls, and notes what happens to each
 * job and configuration. It takes both sides of a branch, and each loop twice.
 */
final class Walk {
  private static final int MOST_DEPTH = 8;
  private static final int MOST_NODES = 100_000;

  /** One call of a method. */
  private static final class Frame {
    final Node method;
    final Value self;
    final State exit = State.unreachable();
    final List<Value> results = new ArrayList<>();

    Frame(Node method, Value self) {
      this.method = method;
      this.self = self;
    }
  }

  final Set<Node> entered = new HashSet<>();
  private final Callees callees;
  private final Steps steps = new Steps();
  private final Deque<Frame> frames = new ArrayDeque<>();
  private final Map<State.Slot, Value> initial = new HashMap<>();
  private final Map<Node, State> breaks = new HashMap<>();
  private final Map<Node, State> continues = new HashMap<>();
  private final List<Node> route = new ArrayList<>();
  private State state = new State();
  private int visited;

  Walk(Callees callees) {
    this.callees = callees;
  }

  /** The jobs and configurations that a method handles. */
  List<Value> from(Node method) {
    enter(method, new Value(method), List.of()).forEach(result -> result.returned = true);
    return steps.values();
  }

  private List<Value> enter(Node method, Value self, List<Value> arguments) {
    Frame frame = new Frame(method, self);
    frames.push(frame);
    entered.add(method);
    List<Node> parameters = Syntax.parameters(method);
    for (int i = 0; i < Math.min(parameters.size(), arguments.size()); i++) {
      assign(parameters.get(i), arguments.get(i));
    }
    Syntax.body(method).ifPresent(this::visit);
    state.join(frame.exit);
    state.variables.keySet().removeIf(slot -> slot.owner() == frame);
    frames.pop();
    return frame.results;
  }

  private Value visit(Node node) {
    visited++;
    Tree tree = node.tree();
    if (!state.reachable) {
      return new Value(node);
    } else if (node.bare() != node) {
      return visit(node.bare());
    } else if (node.isName()) {
      return read(node);
    } else if (Syntax.isCall(node)) {
      return call(node);
    } else if (tree instanceof AssignmentTree assignment) {
      return assign(
          node.code.node(assignment.getVariable()), visit(node, assignment.getExpression()));
    } else if (tree instanceof VariableTree variable) {
      return assign(node, visit(node, variable.getInitializer()));
    } else if (tree instanceof IfTree choice) {
      return branch(
          node, choice.getCondition(), choice.getThenStatement(), choice.getElseStatement());
    } else if (tree instanceof ConditionalExpressionTree choice) {
      return branch(
          node, choice.getCondition(), choice.getTrueExpression(), choice.getFalseExpression());
    }
    statement(node);
    return new Value(node);
  }

  private Value visit(Node parent, @Nullable Tree child) {
    return child == null ? new Value(parent) : visit(parent.code.node(child));
  }

  private void statement(Node node) {
    switch (node.tree().getKind()) {
      case FOR_LOOP, ENHANCED_FOR_LOOP, WHILE_LOOP, DO_WHILE_LOOP -> loop(node);
      case SWITCH, SWITCH_EXPRESSION -> cases(node);
      case TRY -> attempt(node, (TryTree) node.tree());
      case BREAK ->
          jump(breaks.computeIfAbsent(Syntax.jumpTarget(node), unused -> State.unreachable()));
      case CONTINUE ->
          jump(continues.computeIfAbsent(Syntax.jumpTarget(node), unused -> State.unreachable()));
      case RETURN -> {
        node.children().forEach(result -> frames.element().results.add(visit(result)));
        jump(frames.element().exit);
      }
      case THROW -> {
        node.children().forEach(this::visit);
        state.reachable = false;
      }
      case NEW_ARRAY, MEMBER_REFERENCE ->
          node.children().forEach(part -> visit(part).escaped = true);
      case LAMBDA_EXPRESSION, CLASS -> later(node);
      default -> node.children().forEach(this::visit);
    }
    land(breaks, node);
  }

  private void jump(State goal) {
    goal.join(state);
    state.reachable = false;
  }

  private void land(Map<Node, State> jumps, Node statement) {
    Optional.ofNullable(jumps.remove(statement)).ifPresent(state::join);
  }

  /** Code that runs at a time unknown. A lambda is taken to run at once, or never. */
  private void later(Node code) {
    if (code.tree() instanceof LambdaExpressionTree lambda) {
      State before = state.copy();
      Frame frame = frames.element();
      int results = frame.results.size();
      visit(code, lambda.getBody()).escaped |= Step.holdsSettings(code.code.node(lambda.getBody()));
      frame.results.subList(results, frame.results.size()).forEach(result -> result.escaped = true);
      frame.results.subList(results, frame.results.size()).clear();
      state.join(before);
    } else {
      code.all(IdentifierTree.class)
          .filter(Step::holdsSettings)
          .map(this::read)
          .forEach(Value::loseSight);
    }
  }

  private Value branch(Node node, Tree condition, Tree yes, @Nullable Tree no) {
    visit(node, condition);
    State other = state.copy();
    Value first = visit(node, yes);
    State afterYes = state;
    state = other;
    Value second = visit(node, no);
    state.join(afterYes);
    return node.is(IfTree.class) ? new Value(node) : State.either(first, second);
  }

  private void loop(Node loop) {
    List<? extends Tree> once =
        loop.tree() instanceof ForLoopTree counted ? counted.getInitializer() : List.of();
    once.forEach(start -> visit(loop, start));
    State skipped = state.copy();
    for (int round = 0; round < (visited < MOST_NODES ? 2 : 1); round++) {
      loop.children().stream().filter(part -> !once.contains(part.tree())).forEach(this::visit);
      land(continues, loop);
    }
    if (!state.reachable) {
      state = skipped;
    }
  }

  private void cases(Node node) {
    visit(node.children().get(0));
    State before = state.copy();
    State after = state.copy();
    for (Node each : node.children()) {
      if (each.tree() instanceof CaseTree option) {
        state.join(before);
        visit(each);
        if (option.getCaseKind() == CaseTree.CaseKind.RULE || node.is(SwitchExpressionTree.class)) {
          jump(after);
        }
      }
    }
    state.join(after);
  }

  private void attempt(Node node, TryTree attempt) {
    State before = state.copy();
    attempt.getResources().forEach(resource -> visit(node, resource));
    visit(node, attempt.getBlock());
    State after = state;
    for (CatchTree handler : attempt.getCatches()) {
      state = before.copy();
      visit(node, handler);
      after.join(state);
    }
    boolean goesOn = after.reachable;
    after.reachable = true;
    state = after;
    visit(node, attempt.getFinallyBlock());
    state.reachable &= goesOn;
  }

  private Value call(Node call) {
    Value receiver = call.receiver().map(this::visit).orElse(frames.element().self);
    List<Value> arguments = call.arguments().stream().map(this::visit).toList();
    call.children().stream().filter(child -> child.is(ClassTree.class)).forEach(this::later);
    route.add(call);
    Value result = invoke(call, receiver, arguments);
    route.remove(route.size() - 1);
    return result;
  }

  private Value invoke(Node call, Value receiver, List<Value> arguments) {
    boolean creates = call.is(NewClassTree.class);
    List<Node> targets = creates && Step.holdsSettings(call) ? List.of() : callees.of(call);
    if (!targets.isEmpty() && mayEnter(targets)) {
      Value self = creates ? new Value(call) : receiver;
      List<Value> results = enterAny(targets, self, arguments);
      return creates ? self : results.stream().reduce(State::either).orElse(new Value(call));
    }
    if (call.calls(Hadoop.JOB_CONTEXT, "getConfiguration")) {
      return receiver;
    }
    State.Slot ownConf = new State.Slot(receiver, "getConf");
    if (call.name().equals("getConf") && arguments.isEmpty()) {
      return read(ownConf, call);
    }
    if (call.name().equals("setConf") && arguments.size() == 1) {
      state.variables.put(ownConf, arguments.get(0));
    }
    if (call.calls(Hadoop.CONTROLLED_JOB, "getJob")) {
      return read(new State.Slot(receiver, "getJob"), call);
    }
    state.reachable &= !call.calls("java.lang.System", "exit");
    Value result = steps.add(List.copyOf(route), receiver, arguments, state.past);
    if (Syntax.owner(call).equals(Hadoop.CONTROLLED_JOB)
        && !arguments.isEmpty()
        && call.arguments().get(0).isA(Hadoop.JOB)) {
      state.variables.put(new State.Slot(creates ? result : receiver, "getJob"), arguments.get(0));
    }
    return result;
  }

  private boolean mayEnter(List<Node> targets) {
    return frames.size() < MOST_DEPTH
        && visited < MOST_NODES
        && frames.stream().noneMatch(frame -> targets.contains(frame.method));
  }

  private List<Value> enterAny(List<Node> targets, Value self, List<Value> arguments) {
    State before = state;
    State after = State.unreachable();
    List<Value> results = new ArrayList<>();
    for (Node target : targets) {
      state = before.copy();
      results.addAll(enter(target, self, arguments));
      after.join(state);
    }
    state = after;
    return results;
  }

  private Value read(Node name) {
    if (name.name().equals("this") || name.name().equals("super")) {
      return frames.element().self;
    }
    return name.constant().isPresent()
        ? new Value(name)
        : slot(name).map(slot -> read(slot, name)).orElse(new Value(name));
  }

  private Value read(State.Slot slot, Node place) {
    Value value = state.variables.get(slot);
    return value != null ? value : initial.computeIfAbsent(slot, unused -> new Value(place));
  }

  private Value assign(Node name, Value value) {
    slot(name)
        .ifPresentOrElse(slot -> state.variables.put(slot, value), () -> value.escaped = true);
    return value;
  }

  private Optional<State.Slot> slot(Node name) {
    if (name.name().equals("class") || !(name.element() instanceof VariableElement variable)) {
      return Optional.empty();
    }
    Object owner = frames.element();
    if (variable.getModifiers().contains(Modifier.STATIC)) {
      owner = variable;
    } else if (variable.getKind().isField()) {
      owner = name.receiver().map(this::visit).orElse(frames.element().self);
    }
    return Optional.of(new State.Slot(owner, variable));
  }
}
