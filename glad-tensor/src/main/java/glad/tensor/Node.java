package glad.tensor;

import glad.tensor.kernel.Arithmetic;
import glad.tensor.kernel.Kernels;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A tensor's place in the graph: its inputs, its derivative, and the gradient gathered so far. */
final class Node {

  /** Sends the gradient of a result to the inputs that need it. It may overwrite {@code dy}. */
  interface Derivative {
    void propagate(float[] dy);
  }

  /** The node of every tensor that needs no gradient. It ignores what it is sent. */
  static final Node CONSTANT = new Node(0, List.of(), null);

  private final int size;
  private final List<Tensor> inputs;
  private final @Nullable Derivative derivative;
  private float @Nullable [] gradient;

  /** A variable's gradient lives here, outside any workspace. */
  private float @Nullable [] storage;

  private Node(int size, List<Tensor> inputs, @Nullable Derivative derivative) {
    this.size = size;
    this.inputs = inputs;
    this.derivative = derivative;
  }

  static Node variable(int size) {
    return new Node(size, List.of(), null);
  }

  static Node of(int size, Derivative derivative, Tensor... inputs) {
    for (Tensor input : inputs) {
      if (input.requiresGradient()) {
        return new Node(size, List.of(inputs), derivative);
      }
    }
    return CONSTANT;
  }

  float @Nullable [] gradient() {
    return gradient;
  }

  void clear() {
    gradient = null;
  }

  /** The gradient so far, or zeros, for a derivative to add to. Not for a constant. */
  float[] accumulator() {
    if (gradient == null && derivative == null) {
      gradient = storage();
      Arrays.fill(gradient, 0);
    } else if (gradient == null) {
      gradient = Workspace.zeros(size);
    }
    return gradient;
  }

  /** Adds a gradient fresh from {@link Workspace#take}, which the caller gives up. */
  void add(float[] fresh) {
    pass(fresh);
    if (gradient != fresh) {
      Workspace.release(fresh);
    }
  }

  /** Adds the derivative's own {@code dy}, perhaps by keeping it: this must be its last use. */
  void pass(float[] dy) {
    if (gradient != null) {
      Kernels.active().combineWithRow(Arithmetic.ADD, gradient, gradient, 0, dy, 0, 1, size);
    } else if (derivative != null) {
      gradient = dy;
    } else if (this != CONSTANT) {
      gradient = storage();
      System.arraycopy(dy, 0, gradient, 0, size);
    }
  }

  private float[] storage() {
    if (storage == null) {
      storage = new float[size];
    }
    return storage;
  }

  /** Propagates a gradient of 1 from this scalar to every variable that it depends on. */
  void backward() {
    List<Node> order = inputsFirst();
    pass(new float[] {1});
    for (int i = order.size() - 1; i >= 0; i--) {
      order.get(i).propagate();
    }
  }

  private void propagate() {
    float[] dy = gradient;
    if (derivative == null || dy == null) {
      return;
    }
    gradient = null;
    derivative.propagate(dy);
    for (Tensor input : inputs) {
      if (input.node().gradient == dy) {
        return;
      }
    }
    Workspace.release(dy);
  }

  /** A depth-first order, without recursion, and the same on every run. */
  private List<Node> inputsFirst() {
    record Visit(Node node, Iterator<Tensor> remaining) {}
    List<Node> order = new ArrayList<>();
    Set<Node> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Visit> path = new ArrayDeque<>(List.of(new Visit(this, inputs.iterator())));
    while (!path.isEmpty()) {
      Visit visit = path.element();
      if (visit.remaining.hasNext()) {
        Node next = visit.remaining.next().node();
        if (next.derivative != null && seen.add(next)) {
          path.push(new Visit(next, next.inputs.iterator()));
        }
      } else {
        order.add(path.pop().node);
      }
    }
    return order;
  }
}
