package glad.api.state;

import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a fitted component learned, as plain data: named numbers, texts, arrays and nested states.
 * Arrays are copied on the way in and out.
 */
public final class State {
  public static final State EMPTY = builder().build();

  private final SortedMap<String, Object> entries;

  private State(SortedMap<String, Object> entries) {
    this.entries = Collections.unmodifiableSortedMap(new TreeMap<>(entries));
  }

  public static Builder builder() {
    return new Builder();
  }

  /**
   * Every entry, for those who store states. Values are {@code Double}, {@code String}, {@code
   * State}, or shared arrays of float, double, int or long.
   */
  public SortedMap<String, Object> sharedEntries() {
    return entries;
  }

  public boolean has(String name) {
    return entries.containsKey(name);
  }

  public double number(String name) {
    return get(name, Double.class);
  }

  public int integer(String name) {
    return (int) number(name);
  }

  public String text(String name) {
    return get(name, String.class);
  }

  public float[] floats(String name) {
    return get(name, float[].class).clone();
  }

  public double[] doubles(String name) {
    return get(name, double[].class).clone();
  }

  public int[] ints(String name) {
    return get(name, int[].class).clone();
  }

  public long[] longs(String name) {
    return get(name, long[].class).clone();
  }

  public State child(String name) {
    return get(name, State.class);
  }

  /** Every float array by name, such as a network's weights. */
  public SortedMap<String, float[]> allFloats() {
    SortedMap<String, float[]> arrays = new TreeMap<>();
    entries.forEach(
        (name, value) -> {
          if (value instanceof float[] array) {
            arrays.put(name, array.clone());
          }
        });
    return arrays;
  }

  private <T> T get(String name, Class<T> type) {
    Object value = entries.get(name);
    if (!type.isInstance(value)) {
      throw new IllegalArgumentException(
          "the saved state has no " + type.getSimpleName() + " named \"" + name + "\"");
    }
    return type.cast(value);
  }

  /** Collects entries; each name is used once. */
  public static final class Builder {
    private final SortedMap<String, Object> entries = new TreeMap<>();

    private Builder() {}

    public Builder put(String name, double value) {
      return add(name, value);
    }

    public Builder put(String name, String value) {
      return add(name, value);
    }

    public Builder put(String name, float[] values) {
      return add(name, values.clone());
    }

    public Builder put(String name, double[] values) {
      return add(name, values.clone());
    }

    public Builder put(String name, int[] values) {
      return add(name, values.clone());
    }

    public Builder put(String name, long[] values) {
      return add(name, values.clone());
    }

    public Builder put(String name, State child) {
      return add(name, child);
    }

    public Builder putAll(Map<String, float[]> arrays) {
      arrays.forEach(this::put);
      return this;
    }

    public State build() {
      return new State(entries);
    }

    private Builder add(String name, Object value) {
      if (entries.putIfAbsent(name, value) != null) {
        throw new IllegalArgumentException("\"" + name + "\" is in the state already");
      }
      return this;
    }
  }
}
