package glad.eval.cores;

import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;

/** A lock over some state, on whose changes threads wait. An interrupt is kept for later. */
final class Signal {
  private final Lock lock = new ReentrantLock();
  private final Condition changed = lock.newCondition();

  void change(Runnable change) {
    lock.lock();
    try {
      change.run();
      changed.signalAll();
    } finally {
      lock.unlock();
    }
  }

  /** Waits until the state is ready, and then asks a question of it under the same lock. */
  boolean await(BooleanSupplier ready, BooleanSupplier then) {
    lock.lock();
    try {
      while (!ready.getAsBoolean()) {
        changed.awaitUninterruptibly();
      }
      return then.getAsBoolean();
    } finally {
      lock.unlock();
    }
  }
}
