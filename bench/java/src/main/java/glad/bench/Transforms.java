package glad.bench;

import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.series.CaseWindow;
import glad.api.series.Outcomes;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import glad.api.state.State;
import glad.encoders.rocket.MiniRocket;
import glad.encoders.shapelet.Rdst;
import glad.tensor.Tensor;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The RDST and MiniRocket transforms of random walks. The twin gets the fitted state. */
record Transforms(int count, int steps, int channels) {
  static final Transforms LONG = new Transforms(1024, 150, 1);
  static final Transforms SHORT = new Transforms(2048, 32, 6);

  private static final int TRAINING_ROWS = 200;

  Workload rdst(int shapelets) {
    return transform(new Rdst().create(new Rdst.Config(shapelets, 0.8)));
  }

  Workload miniRocket(int features) {
    return transform(new MiniRocket().create(new MiniRocket.Config(features)));
  }

  private Workload transform(Encoder encoder) {
    SplittableRandom random = new SplittableRandom(1);
    TrainingSet training =
        new TrainingSet(
            new WindowShape(steps, steps, Collections.nCopies(channels, "walk"), false),
            Stream.generate(() -> walk(random)).limit(TRAINING_ROWS).toList(),
            Outcomes.ofClasses(IntStream.range(0, TRAINING_ROWS).map(row -> row % 2).toArray(), 2));
    FittedEncoder fitted = encoder.fit(training, random);
    List<Window> windows = Stream.generate(() -> walk(random)).limit(count).toList();
    Map<String, Tensor> inputs = new TreeMap<>();
    addArrays(fitted.state(), inputs);
    double[] values = windows.stream().flatMapToDouble(w -> Arrays.stream(w.values())).toArray();
    inputs.put("windows", Tensor.of(narrow(values), count, steps, channels));
    return new Workload(inputs, () -> means(fitted.encode(windows)));
  }

  /** Its values fit float32, in which they reach the twin. */
  private Window walk(SplittableRandom random) {
    double[] values = new double[steps * channels];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) ((i < channels ? 0 : values[i - channels]) + random.nextGaussian());
    }
    return new CaseWindow(values, channels);
  }

  private static void addArrays(State state, Map<String, Tensor> inputs) {
    for (Map.Entry<String, Object> entry : state.sharedEntries().entrySet()) {
      if (entry.getValue() instanceof State child) {
        addArrays(child, inputs);
      } else if (entry.getValue() instanceof float[] floats) {
        inputs.put(entry.getKey(), Tensor.of(floats, floats.length));
      } else if (entry.getValue() instanceof double[] doubles) {
        inputs.put(entry.getKey(), Tensor.of(narrow(doubles), doubles.length));
      } else if (entry.getValue() instanceof int[] ints) {
        double[] widened = Arrays.stream(ints).asDoubleStream().toArray();
        inputs.put(entry.getKey(), Tensor.of(narrow(widened), ints.length));
      }
    }
  }

  private static float[] narrow(double[] values) {
    float[] floats = new float[values.length];
    for (int i = 0; i < floats.length; i++) {
      floats[i] = (float) values[i];
    }
    return floats;
  }

  private static float[] means(Embeddings embeddings) {
    float[] means = new float[embeddings.width()];
    float share = 1f / embeddings.size();
    for (int row = 0; row < embeddings.size(); row++) {
      float[] features = embeddings.sharedRow(row);
      for (int j = 0; j < means.length; j++) {
        means[j] += share * features[j];
      }
    }
    return means;
  }
}
