package glad.runtime.check;

import glad.api.ConfigException;
import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.forecast.Contributions;
import glad.api.forecast.FittedForecaster;
import glad.api.forecast.Forecast;
import glad.api.forecast.ForecastTask;
import glad.api.forecast.Forecaster;
import glad.api.head.Examples;
import glad.api.head.FittedHead;
import glad.api.head.Head;
import glad.api.head.Prediction;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import glad.api.state.State;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** An encoder, a head and a forecaster that are right but for one fault. */
final class FaultyLearners {
  private FaultyLearners() {}

  private static double spread(Window window) {
    double[] values = window.values();
    return Math.abs(values[values.length - 2] - values[values.length - 4]);
  }

  private static double learn(Fault fault, RandomGenerator random) {
    return 1 + fault.drift() + fault.adds("uses-seed", random.nextDouble());
  }

  private static State save(Fault fault, double learned) {
    return State.builder().put("learned", fault.is("forgets") ? 0 : learned).build();
  }

  record FaultyEncoder(Fault fault) implements Encoder {
    @Override
    public boolean deterministic() {
      return true;
    }

    @Override
    public void check(WindowShape shape) {
      if (fault.is("refuses-all")) {
        throw new ConfigException("", "takes no windows");
      }
    }

    @Override
    public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
      double scale = fault.adds("divides-in-fit", 1 / spread(training.windows().get(0)));
      return new Encoding(fault, learn(fault, random) + scale);
    }

    @Override
    public FittedEncoder restore(State state) {
      return new Encoding(fault, state.number("learned"));
    }
  }

  record Encoding(Fault fault, double learned) implements FittedEncoder {
    @Override
    public Embeddings encode(List<Window> windows) {
      Window last = windows.get(windows.size() - 1);
      float shared = (float) learned + fault.race() + fault.adds("peeks", spread(last));
      int width = fault.is("width-follows-length") ? last.length() : 1;
      return Embeddings.wrap(
          windows.stream()
              .skip(fault.is("drops-row") ? 1 : 0)
              .map(window -> Arrays.copyOf(new float[] {shared + feature(window)}, width))
              .toArray(float[][]::new),
          width);
    }

    private float feature(Window window) {
      if (fault.is("counts-peers") && window instanceof MarketWindow market) {
        return market.peerCount();
      }
      if (fault.is("reads-far")) {
        return (float) ((MarketWindow) window).get(Field.CLOSE, 300);
      }
      return (float) spread(window) + fault.adds("divides", 1 / spread(window));
    }

    @Override
    public State state() {
      return save(fault, learned);
    }
  }

  record FaultyHead(Fault fault) implements Head {
    @Override
    public boolean supports(Task task) {
      return !fault.is("refuses-all");
    }

    @Override
    public FittedHead fit(Examples examples, RandomGenerator random) {
      examples.embeddings().sharedRow(0)[0] += fault.adds("scribbles-in-fit", 1);
      int classes = examples.outcomes().classCount();
      boolean logs = fault.is("logs-counts") && classes > 0;
      double prior = logs ? Math.log(examples.outcomes().classSizes()[0]) : 0;
      return new Predicting(fault, classes, learn(fault, random) + prior);
    }

    @Override
    public FittedHead restore(State state) {
      return new Predicting(fault, state.integer("classes"), state.child("fit").number("learned"));
    }
  }

  record Predicting(Fault fault, int classes, double learned) implements FittedHead {
    @Override
    public Prediction predict(float[] embedding) {
      embedding[1] += fault.adds("scribbles", 1);
      double[] scores = new double[classes == 0 ? 2 : classes];
      scores[0] = learned + embedding[0];
      if (classes == 0) {
        return Prediction.ofValues(scores);
      }
      return fault.is("no-softmax") ? new Prediction(scores, scores) : Prediction.ofLogits(scores);
    }

    @Override
    public State state() {
      return State.builder().put("classes", classes).put("fit", save(fault, learned)).build();
    }
  }

  record FaultyForecaster(Fault fault) implements Forecaster {
    @Override
    public FittedForecaster fit(ForecastTask task, TrainingSet training, RandomGenerator random) {
      return new Forecasting(fault, task, learn(fault, random));
    }

    @Override
    public FittedForecaster restore(ForecastTask task, State state) {
      return new Forecasting(fault, task, state.number("learned"));
    }
  }

  record Forecasting(Fault fault, ForecastTask task, double learned) implements FittedForecaster {
    @Override
    public List<Forecast> forecast(List<MarketWindow> windows) {
      return windows.stream()
          .map(window -> fault.is("peeks") ? windows.get(windows.size() - 1) : window)
          .map(
              window -> {
                double[] path = new double[fault.is("short-path") ? 1 : task.pathLength()];
                Arrays.fill(
                    path,
                    (fault.is("counts-peers") ? window.peerCount() : learned)
                        * window.get(Field.CLOSE, fault.is("reads-far") ? 40 : 0));
                return new Forecast(path);
              })
          .toList();
    }

    @Override
    public List<Contributions> explain(List<MarketWindow> windows) {
      return forecast(windows).stream()
          .map(forecast -> new Contributions(forecast.path()[0], fault.adds("overstates", 1), 0))
          .toList();
    }

    @Override
    public State state() {
      return save(fault, learned);
    }
  }
}
