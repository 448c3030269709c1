package glad.all;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.api.encode.FittedEncoder;
import glad.api.forecast.FittedForecaster;
import glad.api.forecast.Forecast;
import glad.api.forecast.ForecastTask;
import glad.api.forecast.Forecaster;
import glad.api.forecast.ForecasterProvider;
import glad.api.head.Examples;
import glad.api.head.FittedHead;
import glad.api.head.Head;
import glad.api.head.HeadProvider;
import glad.api.head.Prediction;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.state.State;
import glad.eval.Glad;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Plugins that learn nothing, so that a study's every number can be worked out by hand. */
public final class Scripted {
  static final Glad GLAD =
      new Glad(Studies.GLAD.catalog().with(new Encoders(), new Heads(), new Forecasters()));

  private Scripted() {}

  public record Numbers(@Setting(value = "[]", doc = "The embedding.") List<Double> values) {}

  public record Pivot(@Setting(doc = "The price that closes return to.") double price) {}

  public record Nothing() {}

  public static final class Encoders extends NamedProvider<Numbers>
      implements EncoderProvider<Numbers> {
    Encoders() {
      super("given", Numbers.class, "Fixed numbers, or without any the window's own values.");
    }

    @Override
    public Encoder create(Numbers config) {
      return new Given(config.values().stream().mapToDouble(Double::doubleValue).toArray());
    }
  }

  private record Given(double[] fixed) implements Encoder, FittedEncoder {
    @Override
    public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
      return this;
    }

    @Override
    public FittedEncoder restore(State state) {
      return this;
    }

    @Override
    public Embeddings encode(List<Window> windows) {
      float[][] rows = windows.stream().map(this::embed).toArray(float[][]::new);
      return Embeddings.wrap(rows, rows[0].length);
    }

    private float[] embed(Window window) {
      double[] values = fixed.length > 0 ? fixed : window.values();
      float[] row = new float[values.length];
      for (int i = 0; i < row.length; i++) {
        row[i] = (float) values[i];
      }
      return row;
    }

    @Override
    public State state() {
      return State.EMPTY;
    }
  }

  public static final class Heads extends NamedProvider<Nothing> implements HeadProvider<Nothing> {
    Heads() {
      super("echo", Nothing.class, "Takes the embedding for the classes' probabilities.");
    }

    @Override
    public Head create(Nothing config) {
      return new Echo();
    }
  }

  private record Echo() implements Head, FittedHead {
    @Override
    public FittedHead fit(Examples examples, RandomGenerator random) {
      return this;
    }

    @Override
    public FittedHead restore(State state) {
      return this;
    }

    @Override
    public Prediction predict(float[] embedding) {
      double[] shares =
          IntStream.range(0, embedding.length).mapToDouble(i -> embedding[i]).toArray();
      return new Prediction(shares, shares);
    }

    @Override
    public State state() {
      return State.EMPTY;
    }
  }

  public static final class Forecasters extends NamedProvider<Pivot>
      implements ForecasterProvider<Pivot> {
    Forecasters() {
      super("toward", Pivot.class, "The last values, moved by 1 toward a price.");
    }

    @Override
    public Forecaster create(Pivot config) {
      return new Toward(config.price(), List.of());
    }
  }

  private record Toward(double price, List<Field> outputs) implements Forecaster, FittedForecaster {
    @Override
    public FittedForecaster fit(ForecastTask task, TrainingSet training, RandomGenerator random) {
      return restore(task, State.EMPTY);
    }

    @Override
    public FittedForecaster restore(ForecastTask task, State state) {
      return new Toward(
          price,
          Collections.nCopies(task.horizon(), task.outputs()).stream()
              .flatMap(List::stream)
              .toList());
    }

    @Override
    public List<Forecast> forecast(List<MarketWindow> windows) {
      return windows.stream()
          .map(window -> outputs.stream().mapToDouble(field -> window.get(field, 0)))
          .map(lasts -> new Forecast(lasts.map(last -> last + Math.signum(price - last)).toArray()))
          .toList();
    }

    @Override
    public State state() {
      return State.EMPTY;
    }
  }
}
