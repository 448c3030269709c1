package glad.all;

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
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.state.Description;
import glad.api.state.State;
import glad.api.target.ClassTarget;
import glad.api.target.Target;
import glad.api.target.TargetProvider;
import glad.eval.Glad;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Plugins with bugs that could harm more than their own cells. */
public final class Unruly {
  static final Glad GLAD =
      new Glad(Studies.GLAD.catalog().with(new Heads(), new Encoders(), new Targets()));

  private Unruly() {}

  public record Bug(
      @Setting(value = "'none'", doc = "What goes wrong.") String bug,
      @Setting(value = "0", doc = "Tells trials apart.") int trial) {}

  public static final class Heads extends NamedProvider<Bug> implements HeadProvider<Bug> {
    Heads() {
      super("unruly", Bug.class, "Reads the first feature as a logit.");
    }

    @Override
    public Head create(Bug config) {
      return new FirstFeature(config, new double[2]);
    }
  }

  private record FirstFeature(Bug config, double[] reused) implements Head, FittedHead {
    @Override
    public FittedHead fit(Examples examples, RandomGenerator random) {
      switch (config.bug()) {
        case "writes" -> {
          IntStream.range(0, examples.size())
              .forEach(row -> Arrays.fill(examples.embeddings().sharedRow(row), 7));
          Arrays.fill(examples.derived(float[].class, all -> all.embeddings().sharedRow(0)), 7);
        }
        case "error" -> throw new Error("plain");
        case "io" -> {
          if (config.trial() == 0) {
            Unruly.<RuntimeException>undeclared(new IOException("no such table"));
          }
        }
        case "interrupts" -> Thread.currentThread().interrupt();
        case "hangs" -> new Semaphore(0).acquireUninterruptibly();
        case "dawdles" -> LockSupport.parkNanos(400_000_000);
        case "exits" -> System.exit(0);
        default -> {}
      }
      return config.bug().equals("null") ? null : this;
    }

    @Override
    public Prediction predict(float[] embedding) {
      double[] logits = config.bug().equals("reuses") ? reused : new double[2];
      logits[1] = embedding[0];
      if (config.bug().equals("writes")) {
        Arrays.fill(embedding, 7);
      }
      return Prediction.ofLogits(logits);
    }

    @Override
    public Description describe() {
      return config.bug().equals("undescribed") ? null : Description.EMPTY;
    }

    @Override
    public FittedHead restore(State state) {
      return this;
    }

    @Override
    public State state() {
      return State.EMPTY;
    }
  }

  @SuppressWarnings("unchecked")
  private static <T extends Throwable> void undeclared(Throwable failure) throws T {
    throw (T) failure;
  }

  public static final class Encoders extends NamedProvider<Bug> implements EncoderProvider<Bug> {
    Encoders() {
      super("last", Bug.class, "A window's last return.");
    }

    @Override
    public Encoder create(Bug config) {
      return new LastReturn(config.bug(), new float[2048][1]);
    }
  }

  private record LastReturn(String bug, float[][] reused) implements Encoder, FittedEncoder {
    @Override
    public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
      return this;
    }

    @Override
    public Embeddings encode(List<Window> windows) {
      float[][] rows =
          bug.equals("reuses")
              ? Arrays.copyOf(reused, windows.size())
              : new float[windows.size()][1];
      for (int i = 0; i < rows.length; i++) {
        Window window = windows.get(i);
        rows[i][0] = (float) window.values()[(window.length() - 1) * window.channels() + 1];
      }
      return Embeddings.wrap(rows, 1);
    }

    @Override
    public FittedEncoder restore(State state) {
      return this;
    }

    @Override
    public State state() {
      return State.EMPTY;
    }
  }

  public static final class Targets extends NamedProvider<Bug> implements TargetProvider<Bug> {
    Targets() {
      super("rise", Bug.class, "Whether the next close is higher.");
    }

    @Override
    public Target create(Bug config) {
      return new Rise(config.bug());
    }
  }

  private record Rise(String bug) implements ClassTarget {
    @Override
    public int horizon() {
      return 1;
    }

    @Override
    public String question() {
      return "Is the next close higher?";
    }

    @Override
    public int[] labels(Bars bars, List<String> classes) {
      double[] close = bars.close();
      int[] labels = new int[close.length];
      Arrays.setAll(
          labels, bar -> bar + 1 == close.length ? UNKNOWN : close[bar + 1] > close[bar] ? 1 : 0);
      if (bug.equals("writes")) {
        Arrays.sort(close);
      }
      return labels;
    }
  }
}
