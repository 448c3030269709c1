package glad.contrastive.encode;

import glad.api.series.TrainingSet;
import glad.api.train.BatchOrder;
import glad.api.train.Network;
import glad.tensor.Linear;
import glad.tensor.Optimizer;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Scores a checkpoint as a head would: by the held-out log loss of a logistic regression on its
 * embeddings. A contrastive loss itself is no guide; MoCo's, for one, rises as its queue fills.
 */
final class Probe {
  private static final int MOST_ROWS = 3000;
  private static final int STEPS = 80;

  private final TrainingSet fitting;
  private final TrainingSet held;

  Probe(TrainingSet fitting, TrainingSet held) {
    this.fitting = fitting.select(BatchOrder.spread(fitting.size(), MOST_ROWS));
    this.held = held.select(BatchOrder.spread(held.size(), MOST_ROWS));
  }

  /**
   * The least loss along a descent from the base rate, which stands in for a range of penalties.
   */
  double logLoss(Model model, Network network) {
    Tensor raw = Spread.matrix(model.embed(network, fitting.windows()));
    Spread spread = Spread.of(raw);
    Tensor inputs = spread.standardize(raw);
    Tensor heldInputs = spread.standardize(Spread.matrix(model.embed(network, held.windows())));
    int[] labels = labels(fitting);
    int[] heldLabels = labels(held);

    int classes = fitting.outcomes().classCount();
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
    int[] sizes = fitting.outcomes().classSizes();
    float[] logs = new float[sizes.length];
    for (int label = 0; label < logs.length; label++) {
      logs[label] = (float) StrictMath.log(sizes[label] + 0.5);
    }
    return logs;
  }

  private static int[] labels(TrainingSet rows) {
    return IntStream.range(0, rows.size()).map(rows.outcomes()::label).toArray();
  }
}
