package glad.spark;

import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.api.encode.FittedEncoder;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.state.State;
import java.io.File;
import java.util.List;
import java.util.random.RandomGenerator;

/** A third party's encoder that takes down the first Spark executor to fit it. */
public final class Crashing implements EncoderProvider<Crashing.Config>, Encoder, FittedEncoder {
  static final String MARKER = "CRASH_MARKER";

  public record Config() {}

  @Override
  public String name() {
    return "crashing";
  }

  @Override
  public String description() {
    return "The oldest value of a window.";
  }

  @Override
  public Class<Config> configType() {
    return Config.class;
  }

  @Override
  public Encoder create(Config config) {
    return this;
  }

  @Override
  public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
    String marker = System.getenv(MARKER);
    if (marker != null && new File(marker).mkdir()) {
      Runtime.getRuntime().halt(137);
    }
    return this;
  }

  @Override
  public FittedEncoder restore(State state) {
    return this;
  }

  @Override
  public Embeddings encode(List<Window> windows) {
    return Embeddings.wrap(
        windows.stream().map(w -> new float[] {(float) w.values()[0]}).toArray(float[][]::new), 1);
  }

  @Override
  public State state() {
    return State.EMPTY;
  }
}
