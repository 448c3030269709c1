package glad.heads.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Minimises a positive convex function by limited-memory BFGS with a preconditioner. */
public final class Lbfgs {
  private static final int MEMORY = 12;
  private static final int MAX_STEPS = 300;
  private static final int MAX_HALVINGS = 30;

  /** A search that is still far from its end after so many steps asks for a new preconditioner. */
  private static final int RENEWAL = 3;

  private static final double FAR_DECREASE = 4e-5;

  /** The decrease still expected at the end, as a share of the function's value. */
  private static final double REMAINING_DECREASE = 2e-6;

  /** Objectives are summed from float32 terms, so a rise this small may be rounding. */
  private static final double ROUNDING = 2e-7;

  /** A function with its gradient. */
  public interface Objective {
    /** The value at {@code x}; the gradient is added to {@code gradient}, which arrives zeroed. */
    double evaluate(double[] x, double[] gradient);

    /** A better preconditioner near {@code x}, if there is one that is worth its price. */
    default Optional<UnaryOperator<double[]>> preconditionerAt(double[] x) {
      return Optional.empty();
    }
  }

  private record Point(double[] x, double value, double[] gradient) {
    static Point at(double[] x, Objective objective) {
      double[] gradient = new double[x.length];
      return new Point(x, objective.evaluate(x, gradient), gradient);
    }
  }

  /** One step, the change of gradient over it, that change preconditioned, and step · change. */
  private record Secant(double[] step, double[] change, double[] conditioned, double curvature) {}

  private Lbfgs() {}

  /**
   * The minimum, or the best point that a bounded number of steps reached.
   *
   * @param first multiplies a gradient by a rough inverse of the Hessian, into a new array
   * @param shrink the share of the first gradient's norm that may remain
   */
  public static double[] minimise(
      Objective objective, double[] start, UnaryOperator<double[]> first, double shrink) {
    UnaryOperator<double[]> precondition = first;
    Point point = Point.at(start, objective);
    double limit = shrink * shrink * dot(point.gradient, point.gradient);
    double[] conditioned = precondition.apply(point.gradient);
    List<Secant> secants = new ArrayList<>();
    for (int step = 0; step < MAX_STEPS; step++) {
      double[] uphill = newtonStep(point.gradient, conditioned, secants);
      double decrease = dot(point.gradient, uphill);
      boolean converged =
          decrease <= REMAINING_DECREASE * point.value
              && dot(point.gradient, point.gradient) <= limit;
      Point next = converged ? point : descend(objective, point, uphill, decrease);
      double[] moved = plus(next.x, -1, point.x);
      double[] change = plus(next.gradient, -1, point.gradient);
      double curvature = dot(moved, change);
      point = next;
      if (!(curvature > 0)) {
        break;
      }
      if ((step + 1) % RENEWAL == 0 && decrease > FAR_DECREASE * point.value) {
        Optional<UnaryOperator<double[]>> renewed = objective.preconditionerAt(point.x);
        if (renewed.isPresent()) {
          precondition = renewed.get();
          conditioned = precondition.apply(point.gradient);
          secants.clear();
          continue;
        }
      }
      double[] earlier = conditioned;
      conditioned = precondition.apply(point.gradient);
      secants.add(new Secant(moved, change, plus(conditioned, -1, earlier), curvature));
      if (secants.size() > MEMORY) {
        secants.remove(0);
      }
    }
    return point.x;
  }

  private static Point descend(Objective objective, Point from, double[] uphill, double decrease) {
    double length = 1;
    for (int halving = 0; halving < MAX_HALVINGS && decrease > 0; halving++) {
      Point next = Point.at(plus(from.x, -length, uphill), objective);
      if (next.value <= from.value * (1 + ROUNDING) - 1e-4 * length * decrease) {
        return next;
      }
      length /= 2;
    }
    return from;
  }

  /** The two-loop recursion. The preconditioner is linear, so its stored products suffice. */
  private static double[] newtonStep(double[] gradient, double[] conditioned, List<Secant> known) {
    if (known.isEmpty()) {
      return conditioned;
    }
    double[] residual = gradient.clone();
    double[] result = conditioned.clone();
    double[] shares = new double[known.size()];
    for (int i = known.size() - 1; i >= 0; i--) {
      Secant secant = known.get(i);
      shares[i] = dot(secant.step, residual) / secant.curvature;
      add(residual, -shares[i], secant.change);
      add(result, -shares[i], secant.conditioned);
    }
    Secant latest = known.get(known.size() - 1);
    add(result, latest.curvature / dot(latest.change, latest.conditioned) - 1, result);
    for (int i = 0; i < known.size(); i++) {
      Secant secant = known.get(i);
      add(result, shares[i] - dot(secant.change, result) / secant.curvature, secant.step);
    }
    return result;
  }

  private static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  private static double[] plus(double[] a, double times, double[] b) {
    double[] sum = a.clone();
    add(sum, times, b);
    return sum;
  }

  private static void add(double[] sum, double times, double[] b) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += times * b[i];
    }
  }
}
