package glad.heads.linear;

import glad.api.head.Examples;
import glad.api.head.FittedHead;
import glad.api.head.Head;
import glad.api.head.Prediction;
import glad.api.state.State;
import glad.heads.classify.ClassWeights;
import glad.heads.classify.Classifier;
import glad.heads.classify.LabelledRows;
import glad.heads.classify.Learner;
import glad.heads.features.Design;
import glad.heads.features.Memo;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Ridge regression on numbers, or on +1 for a row's class and -1 for the others. */
record RidgeHead(double penalty, ClassWeights classWeights) implements Head {
  private static final String REGRESSION = "regression";

  @Override
  public boolean supports(Task task) {
    return true;
  }

  @Override
  public boolean deterministic() {
    return true;
  }

  @Override
  public FittedHead fit(Examples examples, RandomGenerator random) {
    classWeights.checked(examples.outcomes());
    if (examples.outcomes().classCount() > 0) {
      return Classifier.calibrated(
          examples.outcomes(), () -> new Margins(examples, penalty, classWeights));
    }
    RidgeSystem system = examples.derived(RidgeSystem.class, RidgeHead::regressionSystem);
    return new Regressor(
        new LinearModel(Design.of(examples).standardiser(), system.solve(penalty)));
  }

  @Override
  public FittedHead restore(State state) {
    return state.has(REGRESSION)
        ? new Regressor(LinearModel.restore(state.child(REGRESSION)))
        : Classifier.restore(state, LinearModel::restore);
  }

  private static RidgeSystem regressionSystem(Examples examples) {
    int[] rows = IntStream.range(0, examples.size()).toArray();
    return new RidgeSystem(
        Design.of(examples),
        rows,
        Arrays.stream(rows).mapToDouble(row -> 1).toArray(),
        Arrays.stream(rows).mapToObj(examples.outcomes()::values).toArray(double[][]::new));
  }

  private record Regressor(LinearModel model) implements FittedHead {
    @Override
    public Prediction predict(float[] embedding) {
      return Prediction.ofValues(model.outputs(embedding));
    }

    @Override
    public State state() {
      return State.builder().put(REGRESSION, model.state()).build();
    }
  }

  /** The system of the rows that calibration rehearses on, which are the same in every trial. */
  private record Rehearsal(RidgeSystem system) {}

  private record Margins(Examples examples, double penalty, ClassWeights classWeights)
      implements Learner {
    @Override
    public Trained train(LabelledRows rows) {
      return solve(Memo.get(examples, RidgeSystem.class, classWeights, () -> system(rows)));
    }

    @Override
    public IntFunction<double[]> rehearse(LabelledRows rows) {
      Rehearsal rehearsal =
          Memo.get(examples, Rehearsal.class, classWeights, () -> new Rehearsal(system(rows)));
      return solve(rehearsal.system()).scoresOfRow();
    }

    private Trained solve(RidgeSystem system) {
      return LinearModel.trained(Design.of(examples), system.solve(penalty));
    }

    private RidgeSystem system(LabelledRows rows) {
      double[] byClass = classWeights.of(rows);
      double[][] targets = new double[rows.size()][rows.problems()];
      for (int i = 0; i < targets.length; i++) {
        int label = rows.labels()[i];
        Arrays.setAll(targets[i], k -> k == label ? 1 : -1);
      }
      double[] weights = Arrays.stream(rows.labels()).mapToDouble(k -> byClass[k]).toArray();
      return new RidgeSystem(Design.of(examples), rows.rows(), weights, targets);
    }
  }
}
