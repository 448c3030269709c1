package glad.eval.cores;

import java.util.function.BooleanSupplier;

/** Counts the idle cores of one run. The count is below 0 while a core is lent and needed again. */
final class Crew {
  private final Signal signal = new Signal();
  private final int size;
  private int spare;

  /** One of the cores is the caller's. */
  Crew(int size) {
    this.size = size;
    spare = size - 1;
  }

  int size() {
    return size;
  }

  void addSpare(int change) {
    signal.change(() -> spare += change);
  }

  /**
   * Takes a core as soon as one is idle, unless it is no longer wanted by then. Whoever makes it
   * unwanted must then call {@link #addSpare}, if only with 0.
   */
  boolean take(BooleanSupplier wanted) {
    return signal.await(
        () -> spare > 0 || !wanted.getAsBoolean(),
        () -> {
          boolean taken = spare > 0 && wanted.getAsBoolean();
          spare -= taken ? 1 : 0;
          return taken;
        });
  }
}
