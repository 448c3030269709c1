package glad.api.head;

import glad.api.encode.Embeddings;
import glad.api.series.Outcomes;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** The rows that a head learns from. One thread uses it at a time. */
public final class Examples {
  private final Embeddings embeddings;
  private final Outcomes outcomes;
  private final boolean trial;
  private final boolean levels;
  private final Map<Class<?>, Object> derived = new HashMap<>();

  public Examples(Embeddings embeddings, Outcomes outcomes) {
    this(embeddings, outcomes, false, false);
  }

  private Examples(Embeddings embeddings, Outcomes outcomes, boolean trial, boolean levels) {
    if (embeddings.size() != outcomes.size()) {
      throw new IllegalArgumentException(
          embeddings.size() + " embeddings but " + outcomes.size() + " outcomes");
    }
    this.embeddings = embeddings;
    this.outcomes = outcomes;
    this.trial = trial;
    this.levels = levels;
  }

  /** The same rows, marked as {@linkplain #isTrial a trial's}, with nothing derived yet. */
  public Examples asTrial() {
    return new Examples(embeddings, outcomes, true, levels);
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
    return new Examples(embeddings, outcomes, trial, true);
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
    return new Examples(embeddings.select(rows), outcomes.select(rows), trial, levels);
  }

  /**
   * Work that all trials on these rows share, such as standardised features, done once per type. It
   * must depend on the rows alone, never on a setting or on an earlier trial.
   */
  public <T> T derived(Class<T> type, Function<Examples, T> compute) {
    Object value = derived.get(type);
    if (value == null) {
      value = compute.apply(this);
      derived.put(type, value);
    }
    return type.cast(value);
  }
}
