package glad.eval.fit;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.api.encode.FittedEncoder;
import glad.api.head.Examples;
import glad.api.head.FittedHead;
import glad.api.head.Head;
import glad.api.head.HeadProvider;
import glad.api.head.Prediction;
import glad.api.series.Bars;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.TimeScale;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.state.State;
import glad.api.target.NumericTarget;
import glad.eval.kind.numbers.NumberLabelling;
import glad.eval.outside.Outside;
import glad.eval.panel.Fold;
import glad.eval.panel.Framing;
import glad.eval.panel.MarketPanel;
import glad.eval.panel.Span;
import glad.eval.universe.Universe;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import tools.jackson.databind.JsonNode;

/** A fold whose outcome is twice a row's volume, and components that can be worked by hand. */
public final class Toys {
  final AtomicInteger encoderFits = new AtomicInteger();
  final Catalog catalog = Catalog.builtIn().with(new Encoders(), new Heads());
  final Fold fold;

  Toys() {
    int size = 600;
    double[] close = DoubleStream.generate(() -> 1).limit(size).toArray();
    double[] volume = new SplittableRandom(1).doubles(size, 1, 2).toArray();
    long[] time = LongStream.range(0, size).map(day -> day * TimeScale.DAY).toArray();
    Bars bars = Bars.of("A", TimeScale.DATE, time, close, close, close, close, volume);
    NumericTarget target = new TwiceTheVolume();
    MarketPanel panel =
        new MarketPanel(
            "",
            List.of(bars),
            new Framing(
                2, 2, target, new NumberLabelling(target), List.of(), Universe.ALL, Outside.NONE));
    fold = panel.fold(1, new Span(Long.MIN_VALUE, time[500], Long.MAX_VALUE), 0.25, size);
  }

  static JsonNode encoder(double times, boolean seeded) {
    return Json.object().put("type", "volume").put("times", times).put("seeded", seeded);
  }

  static TrialConfig trial(Learner learner, double constant, JsonNode... encoders) {
    return new TrialConfig(
        learner,
        List.of(encoders),
        Json.object().put("type", "constant").put("value", constant),
        "{\"c\":" + constant + "}");
  }

  private record TwiceTheVolume() implements NumericTarget {
    @Override
    public int horizon() {
      return 1;
    }

    @Override
    public String question() {
      return "?";
    }

    @Override
    public double[] values(Bars bars) {
      return Arrays.stream(bars.volume()).map(volume -> 2 * volume).toArray();
    }
  }

  public record Times(
      @Setting(doc = "A factor.") double times,
      @Setting(doc = "Whether the seed matters.") boolean seeded) {}

  public record Value(@Setting(doc = "Every answer.") double value) {}

  private final class Encoders extends NamedProvider<Times> implements EncoderProvider<Times> {
    Encoders() {
      super("volume", Times.class, "The volume, times a factor.");
    }

    @Override
    public Encoder create(Times config) {
      return new Volume(config, encoderFits);
    }
  }

  private record Volume(Times config, AtomicInteger fits) implements Encoder, FittedEncoder {
    @Override
    public boolean deterministic() {
      return !config.seeded();
    }

    @Override
    public boolean readsOutcomes() {
      return false;
    }

    @Override
    public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
      fits.incrementAndGet();
      return this;
    }

    @Override
    public FittedEncoder restore(State state) {
      return this;
    }

    @Override
    public Embeddings encode(List<Window> windows) {
      return Embeddings.wrap(
          windows.stream()
              .map(
                  window ->
                      new float[] {
                        (float) (config.times() * ((MarketWindow) window).get(Field.VOLUME, 0))
                      })
              .toArray(float[][]::new),
          1);
    }

    @Override
    public State state() {
      return State.EMPTY;
    }
  }

  private static final class Heads extends NamedProvider<Value> implements HeadProvider<Value> {
    Heads() {
      super("constant", Value.class, "One answer; a negative one fails.");
    }

    @Override
    public Head create(Value config) {
      return new Constant(config.value());
    }
  }

  private record Constant(double value) implements Head, FittedHead {
    @Override
    public boolean supports(Head.Task task) {
      return true;
    }

    @Override
    public boolean deterministic() {
      return true;
    }

    @Override
    public FittedHead fit(Examples examples, RandomGenerator random) {
      ComponentFailure.require(value >= 0, "negative");
      return this;
    }

    @Override
    public FittedHead restore(State state) {
      return this;
    }

    @Override
    public Prediction predict(float[] embedding) {
      return new Prediction(new double[] {value}, new double[0]);
    }

    @Override
    public State state() {
      return State.EMPTY;
    }
  }
}
