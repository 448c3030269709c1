package glad.eval.kind.numbers;

import glad.api.head.Head;
import glad.api.head.Prediction;
import glad.api.series.Outcomes;
import glad.eval.fit.ComponentFailure;
import glad.eval.fit.Concat;
import glad.eval.fit.Learner;
import glad.eval.fit.Link;
import glad.eval.fit.PredictionFormat;
import glad.eval.fit.Predictions;
import glad.eval.fit.Readout;
import glad.eval.fit.Residual;
import glad.eval.kind.Learners;
import glad.eval.panel.Panel;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Heads that predict one number, which is the first column of their predictions. */
public class Numbers implements Readout, Link {
  /** The ways to fit an arm on numbers, and to take one from a table. */
  public Learners learners(PredictionFormat supplied) {
    Learner concat = new Concat(this);
    return new Learners(
        "mean",
        new Mean(),
        concat,
        List.of(new Residual(this, this, 1), concat),
        Optional.of(supplied));
  }

  /** The outcomes of rows that each hold one number. */
  public static Outcomes outcomes(Panel panel, int[] rows) {
    return Outcomes.ofValues(
        Arrays.stream(rows)
            .mapToObj(row -> new double[] {panel.outcome(row)})
            .toArray(double[][]::new));
  }

  @Override
  public Head.Task task() {
    return Head.Task.REGRESSION;
  }

  @Override
  public void check(Prediction prediction, int classes) {
    ComponentFailure.require(
        prediction.scores().length == 1 && Double.isFinite(prediction.scores()[0]),
        "did not return one finite number");
  }

  @Override
  public Predictions read(List<Prediction> answers) {
    return Predictions.ofNumbers(
        answers.stream().mapToDouble(answer -> answer.scores()[0]).toArray());
  }

  @Override
  public int outputs(Predictions predictions) {
    return 1;
  }

  @Override
  public double[] levels(Predictions predictions) {
    double[] levels = new double[predictions.size()];
    Arrays.setAll(levels, i -> predictions.get(i, 0));
    return levels;
  }

  @Override
  public Predictions shifted(Predictions base, double[] change, double step) {
    double[] moved = new double[base.size()];
    Arrays.setAll(moved, i -> base.get(i, 0) + step * change[i]);
    return Predictions.ofNumbers(moved);
  }

  @Override
  public double errors(Predictions predictions, int i, double outcome, double[] errors) {
    errors[0] = outcome - predictions.get(i, 0);
    return 1;
  }

  @Override
  public double penalty() {
    return 25;
  }
}
