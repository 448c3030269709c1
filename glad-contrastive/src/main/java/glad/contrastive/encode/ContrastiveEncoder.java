package glad.contrastive.encode;

import glad.api.ConfigException;
import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.series.TrainingSet;
import glad.api.series.WindowShape;
import glad.api.state.Footprint;
import glad.api.state.State;
import glad.api.train.Geometry;
import glad.api.train.Setup;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Checks a recipe against the data, and starts its fits. */
record ContrastiveEncoder(Contrastive.Config config) implements Encoder {
  /** A network this narrow, with so few values in a step's output, is not worth measuring. */
  private static final int NARROW = 64;

  private static final int FEW_VALUES = 1 << 17;

  @Override
  public boolean drawsFromEveryRow() {
    return true;
  }

  @Override
  public void check(WindowShape shape) {
    setup(shape.length(), shape.market());
  }

  @Override
  public int expectedWidth(WindowShape shape) {
    return setup(shape.length(), shape.market()).pooledWidth();
  }

  @Override
  public Footprint footprint(TrainingSet sample) {
    WindowShape shape = sample.shape();
    Geometry geometry = setup(shape.length(), shape.market()).geometry();
    long values = (long) config.batchSize() * geometry.steps(shape.length()) * geometry.width();
    return geometry.width() <= NARROW && values <= FEW_VALUES
        ? Footprint.NONE
        : start(sample, new SplittableRandom(0)).footprint();
  }

  @Override
  public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
    return start(training, random).run();
  }

  private Training start(TrainingSet training, RandomGenerator random) {
    WindowShape shape = training.shape();
    Setup setup = setup(shape.length(), shape.market());
    Architecture model =
        new Architecture(
            config.backbone(),
            setup,
            ChannelScaling.fit(training.windows()),
            shape.length(),
            config.gated());
    return new Training(config, model, training, random);
  }

  @Override
  public FittedEncoder restore(State state) {
    return FittedNetwork.restore(state, config, this::setup);
  }

  private Setup setup(int length, boolean market) {
    String part = "backbone";
    try {
      Geometry geometry = config.backbone().geometry(length);
      part = "loss";
      Setup setup =
          new Setup(geometry, config.pooling(), config.augmentations(), false, market, true);
      setup.check(config.loss());
      return setup;
    } catch (ConfigException e) {
      throw e.under(part);
    }
  }
}
