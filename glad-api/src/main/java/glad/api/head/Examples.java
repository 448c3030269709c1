package glad.api.head;

import glad.api.encode.Embeddings;
import glad.api.series.Outcomes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The rows that a head learns from. One thread uses it at a time. */
public final class Examples {
  private final Embeddings embeddings;
  private final Outcomes outcomes;
  private final boolean trial;
  private final boolean levels;
  private final Map<List<Class<?>>, Object> derived;

  public Examples(Embeddings embeddings, Outcomes outcomes) {
    this(embeddings, outcomes, false, false, new HashMap<>());
  }

  private Examples(
      Embeddings embeddings,
      Outcomes outcomes,
      boolean trial,
      boolean levels,
      Map<List<Class<?>>, Object> derived) {
    if (embeddings.size() != outcomes.size()) {
      throw new IllegalArgumentException(
          embeddings.size() + " embeddings but " + outcomes.size() + " outcomes");
    }
    this.embeddings = embeddings;
    this.outcomes = outcomes;
    this.trial = trial;
    this.levels = levels;
    this.derived = derived;
  }

  /** The same rows, marked as {@linkplain #isTrial a trial's}, with nothing derived yet. */
  public Examples asTrial() {
    return new Examples(embeddings, outcomes, true, levels, new HashMap<>());
  }

  /**
   * Whether a fit on these rows is only scored on validation rows and then dropped. A head may then
   * skip work that only checks or describes its model.
   */
  public boolean isTrial() {
    return trial;
  }

  /** The same rows, marked as {@linkplain #holdsLevels levels}, with nothing derived yet. */
  public Examples asLevels() {
    return new Examples(embeddings, outcomes, trial, true, new HashMap<>());
  }

  /**
   * Whether the features are levels, such as a forecaster's prices, which later rows may rightly
   * carry far outside their training range. A head that can extrapolate should then do so.
   */
  public boolean holdsLevels() {
    return levels;
  }

  public Embeddings embeddings() {
    return embeddings;
  }

  public Outcomes outcomes() {
    return outcomes;
  }

  public int size() {
    return outcomes.size();
  }

  /** The given rows, in rising order; see {@link Outcomes#holdOut}. */
  public Examples select(int[] rows) {
    return new Examples(
        embeddings.select(rows), outcomes.select(rows), trial, levels, new HashMap<>());
  }

  /** For the host: a view for one fit, through which no other fit's rows can be changed. */
  public Examples guarded() {
    return new Examples(embeddings.guarded(), outcomes, trial, levels, derived);
  }

  /**
   * Work that all trials on these rows share, such as standardised features, done once per type and
   * place in the code, so that heads never receive each other's. It must depend on the rows alone,
   * never on a setting or on an earlier trial.
   */
  public <T> T derived(Class<T> type, Function<Examples, T> compute) {
    List<Class<?>> key = List.of(type, compute.getClass());
    Object value = derived.get(key);
    if (value == null) {
      value = compute.apply(guarded());
      derived.put(key, value);
    }
    return type.cast(value);
  }
}
