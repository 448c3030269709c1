package glad.eval.verdict;

import glad.eval.fit.Link;
import glad.eval.fit.Predictions;
import glad.eval.fit.Sample;
import java.util.List;

/**
 * Adds predictions that come with no embedding, such as those from a file, to the baseline's. Only
 * what a constant and the baseline's own prediction do not explain is added: a constant or a shrunk
 * copy would otherwise win by mending the baseline's calibration. That is judged from the dates so
 * far, without outcomes. No validation rows of theirs can be trusted, so the step is the least.
 */
final class Blend {
  private static final double STEP = 0.25;

  /** Predictions of which less than this share is new are a copy. */
  private static final double LEAST_NEW = 0.01;

  private double count;
  private double meanOwn;
  private double meanOther;
  private double ownSquares;
  private double otherSquares;
  private double products;

  private Blend() {}

  /** The baseline's rows, with what is new in the other predictions for them. */
  static Sample of(Sample base, Predictions other, Link link) {
    double[] own = link.levels(base.predictions());
    double[] change = link.towards(base, other);
    int outputs = link.outputs(base.predictions());
    List<Sample> dates = base.byDate();
    for (int output = 0; output < outputs; output++) {
      Blend soFar = new Blend();
      for (Sample date : dates) {
        for (int i : date.positions()) {
          int at = i * outputs + output;
          soFar.add(own[at], own[at] + change[at]);
        }
        for (int i : date.positions()) {
          int at = i * outputs + output;
          change[at] = soFar.unexplained(own[at], own[at] + change[at]);
        }
      }
    }
    return Sample.ofTest(
        base.fold(), link.shifted(base.predictions(), change, STEP), base.positions());
  }

  private void add(double own, double other) {
    count++;
    double ownStep = own - meanOwn;
    double otherStep = other - meanOther;
    meanOwn += ownStep / count;
    meanOther += otherStep / count;
    ownSquares += ownStep * (own - meanOwn);
    otherSquares += otherStep * (other - meanOther);
    products += ownStep * (other - meanOther);
  }

  private double unexplained(double own, double other) {
    double slope = ownSquares > 0 ? products / ownSquares : 0;
    return otherSquares - slope * products > LEAST_NEW * otherSquares
        ? other - meanOther - slope * (own - meanOwn)
        : 0;
  }
}
