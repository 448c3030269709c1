package glad.encoders.simple;

import glad.api.ConfigException;
import glad.api.NamedProvider;
import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.api.encode.FittedEncoder;
import glad.api.series.MarketWindow;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import glad.api.state.State;
import java.util.List;
import java.util.random.RandomGenerator;

/** The {@code context} encoder: the simple features that any embedding has to beat. */
public final class Context extends NamedProvider<Context.Config>
    implements EncoderProvider<Context.Config> {

  /** It has no settings. */
  public record Config() {}

  public Context() {
    super(
        "context",
        Config.class,
        "Trailing volatility, range, return, gap and volume over 1 to 252 bars.");
  }

  @Override
  public Encoder create(Config config) {
    return new Unfitted();
  }

  /** The features that do not depend on the target or on extra channels. */
  private static final int USUAL_WIDTH = 34;

  private record Unfitted() implements Encoder {
    @Override
    public int expectedWidth(WindowShape shape) {
      return USUAL_WIDTH + shape.channels().size();
    }

    @Override
    public boolean deterministic() {
      return true;
    }

    @Override
    public void check(WindowShape shape) {
      if (!shape.market()) {
        throw new ConfigException(
            "", "context describes price bars, but the data is labelled cases; use raw instead");
      }
    }

    @Override
    public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
      check(training.shape());
      return new Summaries(ContextFeatures.of((MarketWindow) training.windows().get(0)).length);
    }

    @Override
    public FittedEncoder restore(State state) {
      return new Summaries(state.integer("width"));
    }
  }

  private record Summaries(int width) implements FittedEncoder {
    @Override
    public Embeddings encode(List<Window> windows) {
      return Embeddings.wrap(
          windows.stream().map(w -> ContextFeatures.of((MarketWindow) w)).toArray(float[][]::new),
          width);
    }

    @Override
    public State state() {
      return State.builder().put("width", width).build();
    }
  }
}
