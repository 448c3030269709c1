package glad.heads.linear;

import glad.api.head.Examples;
import glad.api.head.FittedHead;
import glad.api.head.Head;
import glad.api.head.Prediction;
import glad.api.state.State;
import glad.heads.classify.ClassWeights;
import glad.heads.classify.Classifier;
import glad.heads.classify.LabelledRows;
import glad.heads.classify.MarginLearner;
import glad.heads.features.DesignMatrix;
import glad.heads.features.TrialMemo;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Ridge regression on numbers, or on +1 for a row's class and -1 for the others. */
record RidgeHead(double penalty, ClassWeights classWeights) implements Head {
  private static final String REGRESSION = "regression";
  private static final String WITHIN_REACH = "withinReach";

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
    LeastSquares system = examples.derived(LeastSquares.class, RidgeHead::regressionSystem);
    return new Regressor(
        new LinearModel(DesignMatrix.of(examples).standardiser(), system.solve(penalty)),
        examples.outcomes().isDated() && !examples.holdsLevels());
  }

  @Override
  public FittedHead restore(State state) {
    return state.has(REGRESSION)
        ? new Regressor(LinearModel.restore(state.child(REGRESSION)), state.has(WITHIN_REACH))
        : Classifier.restore(state, LinearModel::restore);
  }

  private static LeastSquares regressionSystem(Examples examples) {
    int[] rows = IntStream.range(0, examples.size()).toArray();
    return new LeastSquares(
        DesignMatrix.of(examples),
        rows,
        Arrays.stream(rows).mapToDouble(row -> 1).toArray(),
        Arrays.stream(rows).mapToObj(examples.outcomes()::values).toArray(double[][]::new));
  }

  /**
   * A regression on numbers.
   *
   * @param withinReach whether features are held near their training range. On prices, one far
   *     outside it is a bad tick or a new regime, and one such row could outweigh all other errors.
   */
  private record Regressor(LinearModel model, boolean withinReach) implements FittedHead {
    @Override
    public Prediction predict(float[] embedding) {
      return Prediction.ofValues(
          withinReach ? model.outputsWithinReach(embedding) : model.outputs(embedding));
    }

    @Override
    public State state() {
      State.Builder state = State.builder().put(REGRESSION, model.state());
      return (withinReach ? state.put(WITHIN_REACH, 1) : state).build();
    }
  }

  /** The system of the rows that calibration rehearses on, which are the same in every trial. */
  private record Rehearsal(LeastSquares system) {}

  private record Margins(Examples examples, double penalty, ClassWeights classWeights)
      implements MarginLearner {
    @Override
    public Trained train(LabelledRows rows) {
      return solve(TrialMemo.get(examples, LeastSquares.class, classWeights, () -> system(rows)));
    }

    @Override
    public IntFunction<double[]> rehearse(LabelledRows rows) {
      Rehearsal rehearsal =
          TrialMemo.get(examples, Rehearsal.class, classWeights, () -> new Rehearsal(system(rows)));
      return solve(rehearsal.system()).scoresOfRow();
    }

    private Trained solve(LeastSquares system) {
      return LinearModel.trained(DesignMatrix.of(examples), system.solve(penalty));
    }

    private LeastSquares system(LabelledRows rows) {
      double[] byClass = classWeights.of(rows);
      double[][] targets = new double[rows.size()][rows.problems()];
      for (int i = 0; i < targets.length; i++) {
        int label = rows.labels()[i];
        Arrays.setAll(targets[i], k -> k == label ? 1 : -1);
      }
      double[] weights = Arrays.stream(rows.labels()).mapToDouble(k -> byClass[k]).toArray();
      return new LeastSquares(DesignMatrix.of(examples), rows.rows(), weights, targets);
    }
  }
}
