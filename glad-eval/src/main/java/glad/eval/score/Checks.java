package glad.eval.score;

import glad.eval.data.Panel;
import glad.eval.data.Stress;
import glad.eval.design.Line;
import glad.eval.fit.Answers;
import glad.eval.result.Diagnostics;
import glad.eval.result.StudyKind;
import glad.eval.run.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The diagnostics beside the scores: stress losses, reliability curves and confusions. */
public record Checks(Ledger ledger) {
  private static final int BINS = 10;

  public List<Diagnostics.StressLoss> stress() {
    List<Diagnostics.StressLoss> losses = new ArrayList<>();
    for (Line line : completeLines()) {
      List<double[]> cells =
          ledger.cells(line).stream().map(cell -> ledger.result(cell).log().stress()).toList();
      int column = 0;
      for (Stress stress : cells.get(0).length == 0 ? new Stress[0] : Stress.values()) {
        int altered = ++column;
        losses.add(
            new Diagnostics.StressLoss(
                line.name(),
                line.head(),
                stress.label(),
                cells.stream().mapToDouble(cell -> cell[altered]).average().orElseThrow(),
                cells.stream()
                    .mapToDouble(cell -> cell[altered] - cell[0])
                    .average()
                    .orElseThrow()));
      }
    }
    return losses;
  }

  public List<Diagnostics.Calibration> calibration() {
    return ledger.design().kind() == StudyKind.CLASSIFICATION
        ? completeLines().stream().map(this::calibration).toList()
        : List.of();
  }

  private Diagnostics.Calibration calibration(Line line) {
    double[] predicted = new double[BINS];
    double[] observed = new double[BINS];
    long[] rows = new long[BINS];
    for (Cell cell : ledger.cells(line)) {
      Answers answers = ledger.result(cell).test();
      for (int i = 0; i < answers.size(); i++) {
        int label = answers.scoredClass(i);
        double probability = answers.probability(i, label);
        int bin = Math.min(BINS - 1, (int) (probability * BINS));
        predicted[bin] += probability;
        observed[bin] += cell.fold().panel().label(cell.fold().testStart() + i) == label ? 1 : 0;
        rows[bin]++;
      }
    }
    int[] used = IntStream.range(0, BINS).filter(bin -> rows[bin] > 0).toArray();
    int seeds = ledger.design().seeds().size();
    return new Diagnostics.Calibration(
        line.name(),
        line.head(),
        IntStream.of(used).mapToDouble(bin -> predicted[bin] / rows[bin]).toArray(),
        IntStream.of(used).mapToDouble(bin -> observed[bin] / rows[bin]).toArray(),
        IntStream.of(used).mapToLong(bin -> (rows[bin] + seeds - 1) / seeds).toArray());
  }

  public List<Diagnostics.Confusion> confusions() {
    if (ledger.design().kind() != StudyKind.CASES) {
      return List.of();
    }
    List<Diagnostics.Confusion> confusions = new ArrayList<>();
    for (Line line : ledger.lines().subList(1, ledger.lines().size())) {
      for (Cell cell : ledger.firstSeed(line)) {
        Panel panel = cell.fold().panel();
        Answers answers = ledger.result(cell).test();
        int[][] counts = new int[panel.classes().size()][panel.classes().size()];
        for (int i = 0; i < answers.size(); i++) {
          counts[panel.label(cell.fold().testStart() + i)][answers.predictedClass(i)]++;
        }
        confusions.add(
            new Diagnostics.Confusion(
                line.name(), line.head(), panel.name(), panel.classes(), counts));
      }
    }
    return confusions;
  }

  private List<Line> completeLines() {
    return ledger.lines().stream().filter(ledger::isComplete).toList();
  }
}
