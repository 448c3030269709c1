package glad.contrastive.encode;

import glad.api.series.Outcomes;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.series.WithinDates;
import glad.api.train.BatchOrder;
import glad.api.train.Network;
import glad.tensor.Linear;
import glad.tensor.Optimizer;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Scores a checkpoint as a head would: by the held-out log loss of a logistic regression on its
 * embeddings, with numbers as their quintiles. A contrastive loss itself is no guide; MoCo's, for
 * one, rises as its queue fills.
 */
final class Probe {
  private static final int FEWEST_ROWS = 3000;
  private static final int MOST_ROWS = 20_000;
  private static final int STEPS = 80;

  private final Sample fitting;
  private final Sample held;

  private record Sample(List<Window> windows, Outcomes classes) {
    /** Quintiles are taken first, while each date still has all of its rows. */
    static Sample of(TrainingSet rows, int most) {
      int[] picked = BatchOrder.spread(rows.size(), most);
      return new Sample(
          Arrays.stream(picked).mapToObj(rows.windows()::get).toList(),
          WithinDates.classes(rows.outcomes()).select(picked));
    }

    int[] labels() {
      int[] labels = new int[classes.size()];
      Arrays.setAll(labels, classes::label);
      return labels;
    }
  }

  /** A longer training, of {@code draws} windows, affords more rows and so a finer choice. */
  Probe(TrainingSet fitting, TrainingSet held, long draws) {
    int most = (int) Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, draws / 100));
    this.fitting = Sample.of(fitting, most);
    this.held = Sample.of(held, most);
  }

  /**
   * The least loss along a descent from the base rate, which stands in for a range of penalties.
   */
  double logLoss(Architecture model, Network network) {
    Tensor raw = Spread.matrix(model.embed(model.pooled(network), fitting.windows()));
    Spread spread = Spread.of(raw);
    Tensor inputs = spread.standardize(raw);
    Tensor heldInputs =
        spread.standardize(Spread.matrix(model.embed(model.pooled(network), held.windows())));
    int[] labels = fitting.labels();
    int[] heldLabels = held.labels();

    int classes = fitting.classes().classCount();
    Parameters weights = Parameters.seeded(new SplittableRandom(0));
    Linear head =
        new Linear(
            weights.filled("weight", 0, raw.size(1), classes),
            weights.of("bias", logCounts(), classes));
    // Standardised inputs bound the curvature by the width, so this rate is stable.
    Optimizer optimizer = Optimizer.sgd(weights, 2.0 / (1 + raw.size(1)), 0.9, 0);
    double least = Double.POSITIVE_INFINITY;
    for (int step = 0; step < STEPS; step++) {
      least = Math.min(least, head.apply(heldInputs).crossEntropy(heldLabels).item());
      optimizer.minimize(head.apply(inputs).crossEntropy(labels));
    }
    return least;
  }

  private float[] logCounts() {
    int[] sizes = fitting.classes().classSizes();
    float[] logs = new float[sizes.length];
    for (int label = 0; label < logs.length; label++) {
      logs[label] = (float) StrictMath.log(sizes[label] + 0.5);
    }
    return logs;
  }
}
