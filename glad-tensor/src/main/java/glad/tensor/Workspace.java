package glad.tensor;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Recycles the memory of intermediate tensors from one step of a loop to the next. It is optional,
 * and changes no result.
 *
 * <p>Every tensor that an operation computes on this thread inside {@link #run} or {@link #call}
 * expires when that returns, and using it later throws. Take results out with {@link Tensor#item},
 * {@link Tensor#toArray} or {@link Tensor#keep}. Parameters, their gradients, and tensors made by
 * {@code Tensor}'s factories from values never expire. One thread may use a workspace at a time.
 */
public final class Workspace {
  private static final ThreadLocal<@Nullable Workspace> CURRENT = new ThreadLocal<>();
  private static final int SMALLEST = 64;
  private static final int LARGEST = 1 << 28;

  /** Arrays of one length, a power of two, so that steps of varying shapes can share them. */
  private record Shelf(List<float[]> all, ArrayDeque<float[]> free) {}

  private final List<Shelf> shelves = new ArrayList<>();
  private final List<Tensor> computed = new ArrayList<>();
  private final AtomicBoolean busy = new AtomicBoolean();

  /** An empty workspace; it grows to what its steps need. */
  public Workspace() {}

  /** Runs one step. */
  public void run(Runnable step) {
    call(
        () -> {
          step.run();
          return this;
        });
  }

  /** Runs one step and returns its result, which must not be a tensor that expires. */
  public <T> T call(Supplier<T> step) {
    if (!busy.compareAndSet(false, true)) {
      throw new IllegalStateException("this workspace is already running a step; use another one");
    }
    Workspace outer = CURRENT.get();
    CURRENT.set(this);
    try {
      return step.get();
    } finally {
      CURRENT.set(outer);
      computed.forEach(Tensor::expire);
      computed.clear();
      for (Shelf shelf : shelves) {
        shelf.free.clear();
        shelf.free.addAll(shelf.all);
      }
      busy.set(false);
    }
  }

  /** The memory that it has grown to. */
  public long bytes() {
    return shelves.stream()
            .flatMap(shelf -> shelf.all.stream())
            .mapToLong(array -> array.length)
            .sum()
        * Float.BYTES;
  }

  /** An array of at least {@code size} floats, with arbitrary contents. */
  static float[] take(int size) {
    Workspace current = pooling(size);
    if (current == null) {
      return new float[size];
    }
    Shelf shelf = current.shelf(size);
    float[] array = shelf.free.pollFirst();
    if (array == null) {
      array = new float[Integer.highestOneBit(size - 1) << 1];
      shelf.all.add(array);
    }
    return array;
  }

  static float[] zeros(int size) {
    if (pooling(size) == null) {
      return new float[size];
    }
    float[] array = take(size);
    Arrays.fill(array, 0, size, 0);
    return array;
  }

  static float[] copy(float[] values, int size) {
    float[] array = take(size);
    System.arraycopy(values, 0, array, 0, size);
    return array;
  }

  /** Hands back an array from {@link #take} early, so that it is reused while still in cache. */
  static void release(float[] array) {
    Workspace current = pooling(array.length);
    if (current != null) {
      current.shelf(array.length).free.addFirst(array);
    }
  }

  static void register(Tensor tensor) {
    Workspace current = CURRENT.get();
    if (current != null) {
      current.computed.add(tensor);
    }
  }

  private static @Nullable Workspace pooling(int size) {
    return size < SMALLEST || size > LARGEST ? null : CURRENT.get();
  }

  private Shelf shelf(int size) {
    int power = Integer.SIZE - Integer.numberOfLeadingZeros(size - 1);
    while (shelves.size() <= power) {
      shelves.add(new Shelf(new ArrayList<>(), new ArrayDeque<>()));
    }
    return shelves.get(power);
  }
}
