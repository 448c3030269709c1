package glad.runtime.config;

import glad.api.ConfigException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Gathers a configuration's mistakes, so that one attempt shows them all. For one thread. */
public final class Mistakes {
  private static final int MOST = 30;

  private final List<ConfigException> found = new ArrayList<>();

  private Mistakes() {}

  /** The result of some work, unless it notes or throws mistakes: they are thrown a line each. */
  public static <T> T gather(Function<Mistakes, T> work) {
    Mistakes mistakes = new Mistakes();
    Optional<T> result = mistakes.attempt(() -> work.apply(mistakes));
    return result.filter(done -> mistakes.found.isEmpty()).orElseThrow(mistakes::stop);
  }

  /** The mistakes so far, at least one, for work that cannot go on to throw. */
  public ConfigException stop() {
    ConfigException first = found.get(0);
    StringBuilder lines = new StringBuilder(first.problem());
    found.stream().skip(1).forEach(next -> lines.append('\n').append(next.getMessage()));
    return new ConfigException(first.path(), lines.toString());
  }

  public boolean isEmpty() {
    return found.isEmpty();
  }

  /** Notes a mistake, unless one at or within its path is known, from which it may follow. */
  public void add(String path, String problem) {
    if (found.size() < MOST
        && found.stream().noneMatch(known -> (known.path() + "/").startsWith(path + "/"))) {
      found.add(new ConfigException(path, problem));
    }
  }

  /** The result of a step, or nothing if it throws a mistake, which is noted. */
  public <T> Optional<T> attempt(Supplier<T> step) {
    try {
      return Optional.of(step.get());
    } catch (ConfigException e) {
      add(e.path(), e.problem());
      return Optional.empty();
    }
  }
}
