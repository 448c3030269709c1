package glad.eval.cores;

/** Lets numbered items pass one at a time, up to the first that fails. */
final class Turns {
  private final Signal signal = new Signal();
  private int next;
  private int firstFailed = Integer.MAX_VALUE;

  /** Waits for the item's turn; false if it will never come. */
  boolean await(int item) {
    return signal.await(() -> next == item || firstFailed < item, () -> next == item);
  }

  void end(int item, boolean passed) {
    signal.change(
        () -> {
          if (passed) {
            next++;
          } else {
            firstFailed = Math.min(firstFailed, item);
          }
        });
  }
}
