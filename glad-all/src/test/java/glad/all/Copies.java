package glad.all;

import glad.api.Kind;
import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.api.encode.FittedEncoder;
import glad.api.series.MarketWindow;
import glad.api.series.Moments;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.state.State;
import glad.eval.Glad;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** An encoder that knows nothing but what {@code context} does: noisy linear mixtures of it. */
public final class Copies extends NamedProvider<Copies.Config>
    implements EncoderProvider<Copies.Config> {
  static final Glad GLAD = new Glad(Studies.GLAD.catalog().with(new Copies()));

  public record Config(
      @Setting(doc = "Columns.") int width,
      @Setting(doc = "Noise, beside a signal of about 1.") double noise) {}

  Copies() {
    super("copies", Config.class, "Noisy copies of context.");
  }

  @Override
  public Encoder create(Config config) {
    Catalog catalog = Studies.GLAD.catalog();
    Encoder context =
        catalog.build(
            Encoder.class,
            catalog.resolve(
                Kind.ENCODER, Json.tree("context"), "", new Catalog.Defaults(false, false)),
            "");
    return new Encoder() {
      @Override
      public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
        FittedEncoder fitted = context.fit(training, random);
        Embeddings rows = fitted.encode(training.windows());
        double[][] mixtures = new double[config.width()][rows.width()];
        for (int j = 0; j < rows.width(); j++) {
          int column = j;
          double deviation =
              Moments.of(
                      IntStream.range(0, rows.size())
                          .mapToDouble(i -> rows.sharedRow(i)[column])
                          .toArray())
                  .deviation();
          for (double[] mixture : mixtures) {
            mixture[j] =
                deviation < 1e-3 ? 0 : random.nextGaussian() / deviation / Math.sqrt(rows.width());
          }
        }
        return new Mixed(fitted, mixtures, config.noise(), random.nextLong());
      }

      @Override
      public FittedEncoder restore(State state) {
        throw new UnsupportedOperationException();
      }
    };
  }

  private record Mixed(FittedEncoder context, double[][] mixtures, double noise, long seed)
      implements FittedEncoder {
    @Override
    public Embeddings encode(List<Window> windows) {
      Embeddings own = context.encode(windows);
      float[][] rows = new float[windows.size()][mixtures.length];
      for (int i = 0; i < rows.length; i++) {
        MarketWindow window = (MarketWindow) windows.get(i);
        SplittableRandom random =
            new SplittableRandom(seed + window.time(0) + window.symbol().hashCode());
        for (int k = 0; k < mixtures.length; k++) {
          double sum = noise * random.nextGaussian();
          for (int j = 0; j < own.width(); j++) {
            sum += mixtures[k][j] * own.sharedRow(i)[j];
          }
          rows[i][k] = (float) sum;
        }
      }
      return Embeddings.wrap(rows, mixtures.length);
    }

    @Override
    public State state() {
      return State.EMPTY;
    }
  }
}
