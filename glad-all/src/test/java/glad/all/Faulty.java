package glad.all;

import glad.api.Setting;
import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.api.encode.FittedEncoder;
import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.state.State;
import glad.api.target.ClassTarget;
import glad.api.target.Target;
import glad.api.target.TargetProvider;
import glad.eval.Glad;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Plugins that leak or break on purpose. */
public final class Faulty {
  static final AtomicInteger FITS = new AtomicInteger();
  static final Glad GLAD = new Glad(Studies.GLAD.catalog().with(new Encoders(), new Targets()));

  private Faulty() {}

  public record Fault(@Setting(value = "'none'", doc = "What goes wrong.") String fault) {}

  public static final class Encoders implements EncoderProvider<Fault> {
    @Override
    public String name() {
      return "faulty";
    }

    @Override
    public String description() {
      return "A window's last return, with a fault.";
    }

    @Override
    public Class<Fault> configType() {
      return Fault.class;
    }

    @Override
    public Encoder create(Fault config) {
      if (config.fault().equals("create")) {
        throw new UnsupportedOperationException("broken at birth");
      }
      return new LastReturn(config.fault(), 0);
    }
  }

  private record LastReturn(String fault, int fit) implements Encoder, FittedEncoder {
    @Override
    public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
      if (fault.equals("throw")) {
        throw new IllegalStateException("broken on purpose");
      }
      return new LastReturn(
          fault, fault.equals("sequel") ? sequel(training) : FITS.incrementAndGet());
    }

    /** A digest of the tenth bar after the last training window, which the API does not show. */
    private static int sequel(TrainingSet training) {
      try {
        Method later = MarketWindow.class.getDeclaredMethod("later", int.class);
        later.setAccessible(true);
        Window window = (Window) later.invoke(training.windows().get(training.size() - 1), 10);
        return Arrays.hashCode(window.values()) % 1000;
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("a window has no later one", e);
      }
    }

    @Override
    public FittedEncoder restore(State state) {
      return this;
    }

    @Override
    public Embeddings encode(List<Window> windows) {
      int size = windows.size();
      float[][] rows = new float[fault.equals("shape") ? size - 1 : size][1];
      for (int i = 0; i < rows.length; i++) {
        Window window = windows.get(fault.equals("batch") ? Math.min(i + 1, size - 1) : i);
        float last = (float) window.values()[(window.length() - 1) * window.channels() + 1];
        rows[i][0] =
            fault.equals("nan") ? Float.NaN : fault.matches("memory|sequel") ? last + fit : last;
      }
      return Embeddings.wrap(rows, 1);
    }

    @Override
    public State state() {
      return State.EMPTY;
    }
  }

  public static final class Targets implements TargetProvider<Fault> {
    @Override
    public String name() {
      return "peeking";
    }

    @Override
    public String description() {
      return "Direction, reading further than it declares.";
    }

    @Override
    public Class<Fault> configType() {
      return Fault.class;
    }

    @Override
    public Target create(Fault config) {
      return new Peeking(config.fault());
    }
  }

  private record Peeking(String fault) implements ClassTarget {
    @Override
    public int horizon() {
      return 1;
    }

    @Override
    public String question() {
      return "Is a later close higher?";
    }

    @Override
    public int[] labels(Bars bars, List<String> classes) {
      int ahead = fault.equals("label") ? 5 : 1;
      return IntStream.range(0, bars.size())
          .map(bar -> change(bars, bar, ahead) > 0 ? 1 : 0)
          .toArray();
    }

    @Override
    public Map<String, double[]> covariates(Bars bars) {
      return fault.equals("covariate")
          ? Map.of(
              "next",
              IntStream.range(0, bars.size())
                  .mapToDouble(bar -> Math.abs(change(bars, bar, 1)))
                  .toArray())
          : Map.of();
    }

    private static double change(Bars bars, int bar, int ahead) {
      return bars.close()[Math.min(bar + ahead, bars.size() - 1)] / bars.close()[bar] - 1;
    }
  }
}
