package glad.forecast.model;

import glad.api.series.TrainingSet;
import glad.tensor.Parameters;
import java.util.List;

/** The latest training rows, which take no part in gradient descent and judge its checkpoints. */
record Tail(Loader loader, TrainingSet rows) {

  /** The mean squared error of the scaled paths. */
  double error(Parameters weights) {
    List<double[]> paths = new Predictor(loader, weights).paths(rows.windows());
    double sum = 0;
    for (int row = 0; row < paths.size(); row++) {
      double[] target = loader.target(rows, row);
      for (int i = 0; i < target.length; i++) {
        double miss = paths.get(row)[i] - target[i];
        sum += Double.isNaN(target[i]) ? 0 : miss * miss;
      }
    }
    return sum / paths.size() / loader.plan().task().pathLength();
  }
}
