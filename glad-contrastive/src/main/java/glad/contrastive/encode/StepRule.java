package glad.contrastive.encode;

import glad.api.series.TrainingSet;

/** How many steps a training takes when its recipe names no number. */
public enum StepRule {
  /**
   * On numbers, two passes over the rows, within 300 and 4,000 steps. On classes 300, since a label
   * carries too little to repay more.
   */
  ROWS,
  /** TS2Vec's and CoST's: 200, or 600 if the windows hold over 100,000 values. */
  VALUES;

  int steps(TrainingSet training, int batchSize) {
    long rows = training.size();
    return switch (this) {
      case ROWS ->
          training.outcomes().classCount() > 0
              ? 300
              : (int) Math.max(300, Math.min(4000, 2 * rows / batchSize));
      case VALUES ->
          rows * training.shape().length() * training.shape().channels().size() > 100_000
              ? 600
              : 200;
    };
  }
}
