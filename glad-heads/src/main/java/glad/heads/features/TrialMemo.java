package glad.heads.features;

import glad.api.head.Examples;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Shares work between trials that agree on the settings it depends on. Each type keeps its latest
 * value only, so a search over those settings costs time but no memory.
 */
public final class TrialMemo {
  private record Entry(Object key, Object value) {}

  private final Map<Class<?>, Entry> latest = new HashMap<>();

  private TrialMemo() {}

  /** The value of {@code compute}, which must depend on the examples and the key alone. */
  public static <T> T get(Examples examples, Class<T> type, Object key, Supplier<T> compute) {
    Map<Class<?>, Entry> latest = examples.derived(TrialMemo.class, all -> new TrialMemo()).latest;
    latest.computeIfPresent(type, (same, entry) -> entry.key().equals(key) ? entry : null);
    return type.cast(latest.computeIfAbsent(type, same -> new Entry(key, compute.get())).value());
  }
}
