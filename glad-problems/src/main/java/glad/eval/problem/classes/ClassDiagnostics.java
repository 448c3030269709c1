package glad.eval.problem.classes;

import glad.eval.cell.Cell;
import glad.eval.fit.Contender;
import glad.eval.kind.classes.ClassPredictions;
import glad.eval.panel.Panel;
import glad.eval.problem.FinishedRun;
import glad.eval.result.Diagnostics;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Reliability curves and confusions. */
record ClassDiagnostics(FinishedRun run) {
  private static final int BINS = 10;

  List<Diagnostics.Calibration> calibration() {
    return run.complete().stream().map(this::calibration).toList();
  }

  private Diagnostics.Calibration calibration(Contender contender) {
    double[] predicted = new double[BINS];
    double[] observed = new double[BINS];
    long[] rows = new long[BINS];
    for (Cell cell : run.cells(contender)) {
      ClassPredictions predictions = new ClassPredictions(run.result(cell).test());
      for (int i = 0; i < predictions.rows().size(); i++) {
        int label = predictions.scoredClass(i);
        double probability = predictions.probability(i, label);
        int bin = Math.min(BINS - 1, (int) (probability * BINS));
        predicted[bin] += probability;
        observed[bin] += cell.fold().panel().label(cell.fold().testStart() + i) == label ? 1 : 0;
        rows[bin]++;
      }
    }
    int[] used = IntStream.range(0, BINS).filter(bin -> rows[bin] > 0).toArray();
    int seeds = run.seeds().size();
    return new Diagnostics.Calibration(
        contender.name(),
        contender.head(),
        IntStream.of(used).mapToDouble(bin -> predicted[bin] / rows[bin]).toArray(),
        IntStream.of(used).mapToDouble(bin -> observed[bin] / rows[bin]).toArray(),
        IntStream.of(used).mapToLong(bin -> (rows[bin] + seeds - 1) / seeds).toArray());
  }

  List<Diagnostics.Confusion> confusions() {
    List<Diagnostics.Confusion> confusions = new ArrayList<>();
    for (Contender contender : run.contenders().subList(1, run.contenders().size())) {
      for (Cell cell : run.firstSeed(contender)) {
        Panel panel = cell.fold().panel();
        ClassPredictions predictions = new ClassPredictions(run.result(cell).test());
        int[][] counts = new int[panel.classes().size()][panel.classes().size()];
        for (int i = 0; i < predictions.rows().size(); i++) {
          counts[panel.label(cell.fold().testStart() + i)][predictions.predictedClass(i)]++;
        }
        confusions.add(
            new Diagnostics.Confusion(
                contender.name(), contender.head(), panel.name(), panel.classes(), counts));
      }
    }
    return confusions;
  }
}
