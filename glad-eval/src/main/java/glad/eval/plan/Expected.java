package glad.eval.plan;

import glad.api.series.Ranks;
import glad.api.target.ClassTarget;
import glad.api.target.PriceTarget;
import glad.api.target.RankTarget;
import glad.api.target.Target;
import glad.api.target.VolatilityTarget;
import glad.eval.outside.Supplied;
import glad.eval.plan.TestRows.Row;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** What each kind of outcome expects of predictions and features that were made elsewhere. */
public enum Expected {
  NUMBER("the target's own number", 0.9),

  VOLATILITY("the logarithm of volatility over its usual level, which is 0 on a usual day", 0.35) {
    /** A volatility or a variance is never below 0, and its logarithm often is. */
    @Override
    boolean isOffScale(TestRows rows, double[] predicted) {
      double[] given = Arrays.stream(predicted).filter(value -> !Double.isNaN(value)).toArray();
      double[] outcomes = rows.column(Row::outcome);
      boolean positive =
          given.length >= 250
              && Arrays.stream(given).allMatch(value -> value > 0)
              && Arrays.stream(given).distinct().count() > given.length / 10
              && share(predicted, i -> outcomes[i] < 0) > 0.4;
      return positive || super.isOffScale(rows, predicted);
    }
  },

  CLASS("the class that came about", 0.9) {
    @Override
    public double mostForesight(Target target) {
      return ((ClassTarget) target).plausibleCorrelation();
    }

    @Override
    boolean isOffScale(TestRows rows, double[] predicted) {
      return false;
    }

    @Override
    boolean differs(TestRows rows, double[] stated) {
      double[] own =
          rows.column(row -> Supplied.code(row.fold().panel().classes().get((int) row.outcome())));
      return share(stated, i -> stated[i] != own[i]) > MOST_DIFFERING;
    }
  },

  RANK("the return from the next open to the end of the holding, or its rank in its date", 0.025) {
    @Override
    public double[] ranks(TestRows rows, double[] values) {
      return rows.ranksByDate(values);
    }

    @Override
    boolean isOffScale(TestRows rows, double[] predicted) {
      return false;
    }

    /** Returns from close to close pass; those of a bar earlier or later do not. */
    @Override
    boolean differs(TestRows rows, double[] stated) {
      double[] outcomes = rows.column(Row::outcome);
      Arrays.setAll(outcomes, i -> Double.isNaN(stated[i]) ? Double.NaN : outcomes[i]);
      double[] own = ranks(rows, outcomes);
      double[] theirs = ranks(rows, stated);
      return mean(stated, i -> own[i] * theirs[i]) < 0.8 * mean(stated, i -> own[i] * own[i]);
    }
  },

  PRICE("the adjusted close at the horizon", 0.1) {
    @Override
    public double future(Row row) {
      return row.change(row.fold().market().horizon());
    }

    @Override
    double actual(Row row) {
      return row.fold().market().actualClose(row.row());
    }

    @Override
    double usualError(TestRows rows) {
      return median(rows.column(row -> Math.abs(actual(row) - row.bars().close()[row.bar()])));
    }

    /** A poor forecast may be far worse than the last close, and is still a price. */
    @Override
    boolean isOffScale(TestRows rows, double[] predicted) {
      double[] closes = rows.column(this::actual);
      return share(predicted, i -> Math.abs(predicted[i] / closes[i] - 1) > 0.8) > 0.5;
    }
  };

  /** Revised prices and other rules for ties change fewer outcomes than this. */
  private static final double MOST_DIFFERING = 0.1;

  private final String units;
  private final double mostForesight;

  Expected(String units, double mostForesight) {
    this.units = units;
    this.mostForesight = mostForesight;
  }

  public static Expected of(Target target) {
    if (target instanceof ClassTarget) {
      return CLASS;
    }
    if (target instanceof RankTarget) {
      return RANK;
    }
    return target instanceof PriceTarget
        ? PRICE
        : target instanceof VolatilityTarget ? VOLATILITY : NUMBER;
  }

  /** What the outcome is, in words. */
  String units() {
    return units;
  }

  /** The largest partial correlation with the {@link #future} that an honest input has. */
  public double mostForesight(Target target) {
    return mostForesight;
  }

  /** What a row's prediction is about. */
  public double future(Row row) {
    return row.outcome();
  }

  /** Values as the kind compares them, from -0.5 to 0.5. */
  public double[] ranks(TestRows rows, double[] values) {
    return Ranks.centred(values);
  }

  /** A row's outcome, in the {@link #units}. */
  double actual(Row row) {
    return row.outcome();
  }

  /** By how much a prediction without skill misses. */
  double usualError(TestRows rows) {
    double middle = median(rows.column(this::actual));
    return Arrays.stream(rows.column(row -> Math.abs(actual(row) - middle))).average().orElse(0);
  }

  /** Whether predictions, NaN where there is none, cannot be in the outcome's units. */
  boolean isOffScale(TestRows rows, double[] predicted) {
    double[] actual = rows.column(this::actual);
    double far = 3 * usualError(rows);
    return far > 0 && share(predicted, i -> Math.abs(predicted[i] - actual[i]) > far) > 0.5;
  }

  /** Whether the outcomes that a table states, NaN where it has none, are not the study's. */
  boolean differs(TestRows rows, double[] stated) {
    double[] actual = rows.column(this::actual);
    double near = usualError(rows) / 4;
    return share(stated, i -> Math.abs(stated[i] - actual[i]) > near) > 2 * MOST_DIFFERING;
  }

  private static double share(double[] given, IntPredicate test) {
    return mean(given, i -> test.test(i) ? 1 : 0);
  }

  /** Over the rows that have a value. */
  private static double mean(double[] given, IntToDoubleFunction value) {
    return IntStream.range(0, given.length)
        .filter(i -> !Double.isNaN(given[i]))
        .mapToDouble(value)
        .average()
        .orElse(0);
  }

  static double median(double[] values) {
    double[] sorted =
        Arrays.stream(values).filter(value -> !Double.isNaN(value)).sorted().toArray();
    return sorted.length == 0 ? Double.NaN : sorted[sorted.length / 2];
  }
}
