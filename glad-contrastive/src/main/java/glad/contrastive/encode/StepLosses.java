package glad.contrastive.encode;

import glad.api.state.Description;
import java.util.ArrayList;
import java.util.List;

/** What one fit's losses did, step by step. */
final class StepLosses {
  private static final int MOST_POINTS = 150;

  private record Checkpoint(int step, double loss, double logLoss) {}

  private final List<Double> losses = new ArrayList<>();
  private final List<Checkpoint> checkpoints = new ArrayList<>();

  void recordStep(double loss) {
    losses.add(loss);
  }

  void recordCheckpoint(int step, double heldOutLoss, double heldOutLogLoss) {
    checkpoints.add(new Checkpoint(step, heldOutLoss, heldOutLogLoss));
  }

  /** Whether there were steps, and none of them had anything to learn from. */
  boolean wasIdle() {
    return !losses.isEmpty() && losses.stream().allMatch(loss -> loss == 0);
  }

  List<Description.Curve> curves() {
    List<Description.Curve> curves = new ArrayList<>();
    if (!losses.isEmpty()) {
      curves.add(trainingCurve());
    }
    if (!checkpoints.isEmpty()) {
      double[] steps = checkpoints.stream().mapToDouble(Checkpoint::step).toArray();
      curves.add(
          new Description.Curve(
              "held-out loss",
              steps,
              checkpoints.stream().mapToDouble(Checkpoint::loss).toArray()));
      curves.add(
          new Description.Curve(
              "held-out log loss",
              steps,
              checkpoints.stream().mapToDouble(Checkpoint::logLoss).toArray()));
    }
    return curves;
  }

  /** The mean of each run of steps, placed at the run's end. */
  private Description.Curve trainingCurve() {
    int points = Math.min(MOST_POINTS, losses.size());
    double[] steps = new double[points];
    double[] values = new double[points];
    for (int i = 0; i < points; i++) {
      int end = (i + 1) * losses.size() / points;
      steps[i] = end;
      values[i] =
          losses.subList(i * losses.size() / points, end).stream()
              .mapToDouble(loss -> loss)
              .average()
              .orElseThrow();
    }
    return new Description.Curve("training loss", steps, values);
  }
}
