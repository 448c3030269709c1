package glad.api.train;

import glad.api.Component;
import glad.api.Kind;
import java.util.List;
import java.util.random.RandomGenerator;

/** A random, differentiable edit that makes another view of the same sequences. */
@Component(Kind.AUGMENTATION)
public interface Augmentation {
  /** What messages and reports call it. */
  String name();

  /**
   * What {@link #apply} receives. An augmentation of sequences gets candles too, and can tell them
   * by {@link Batch#domain}; one of candles is refused wherever there are none.
   */
  Domain domain();

  /** Whether valid candles stay valid, and each keeps its direction and its place in time. */
  boolean preservesCandles();

  /** Whether a view may have fewer steps than its source; see {@link Batch#offsets}. */
  default boolean changesLength() {
    return false;
  }

  /** A view with the same rows and channels. It stays in the candle domain only if it is valid. */
  Batch apply(Batch batch, RandomGenerator random);

  /** Applies each in turn, transforming as they require. A spectrum comes back as a spectrum. */
  static Batch applyAll(List<Augmentation> augmentations, Batch batch, RandomGenerator random) {
    Batch view = batch;
    for (Augmentation augmentation : augmentations) {
      boolean spectral = augmentation.domain() == Domain.SPECTRUM;
      view = augmentation.apply(spectral ? view.overFrequency() : view.overTime(), random);
    }
    return batch.domain() == Domain.SPECTRUM ? view.overFrequency() : view.overTime();
  }
}
