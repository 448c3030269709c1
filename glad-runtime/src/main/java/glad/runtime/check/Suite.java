package glad.runtime.check;

import glad.api.InputException;
import glad.runtime.check.Check.Skipped;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Collects a provider's checks, each named under {@code prefix}. */
record Suite(Subject subject, String prefix, List<Check> checks) {

  /** The same collection, for the checks on one kind of data. */
  Suite on(String data) {
    return new Suite(subject, data + "/", checks);
  }

  void add(String name, Runnable body) {
    checks.add(new Check(subject, prefix + name, body));
  }

  /** Adds a check that needs what another made. */
  <T> void add(String name, Supplier<T> needed, Consumer<T> body) {
    add(name, () -> body.accept(needed.get()));
  }

  /** Adds a check that makes something, once. If it fails, those that ask for it are skipped. */
  <T> Supplier<T> prerequisite(String name, Supplier<T> make) {
    Once<T> once = new Once<>(make);
    add(name, once::get);
    return () -> {
      try {
        return once.get();
      } catch (Skipped e) {
        throw e;
      } catch (Throwable e) {
        throw new Skipped("\"" + prefix + name + "\" failed");
      }
    };
  }

  /** Adds the check that the settings, their search spaces and the component itself are usable. */
  <T> Supplier<T> builds(Class<T> type) {
    return prerequisite(
        "builds",
        () -> {
          subject.resolve(false, true);
          subject.resolve(true, true);
          return subject.build(type, false);
        });
  }

  /** Runs something that a component may decline with a message; the check is then skipped. */
  static void unlessDeclined(Runnable request) {
    try {
      request.run();
    } catch (InputException e) {
      throw new Skipped("declined: " + e.getMessage());
    }
  }

  private static final class Once<T> {
    private final Supplier<T> make;
    private @Nullable T value;
    private @Nullable RuntimeException failure;

    Once(Supplier<T> make) {
      this.make = make;
    }

    T get() {
      if (failure != null) {
        throw failure;
      }
      try {
        if (value == null) {
          value = make.get();
        }
        return value;
      } catch (RuntimeException e) {
        failure = e;
        throw e;
      }
    }
  }
}
