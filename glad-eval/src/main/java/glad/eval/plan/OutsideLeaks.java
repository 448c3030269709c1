package glad.eval.plan;

import glad.api.series.Bars;
import glad.api.series.Joined;
import glad.api.series.Ranks;
import glad.eval.fit.SuppliedLearner;
import glad.eval.outside.Outside;
import glad.eval.panel.Fold;
import glad.eval.panel.MarketPanel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * Screens outside inputs for the future. An audit cannot recompute them from rewritten prices, so
 * only what they know about test rows can give them away.
 */
public final class OutsideLeaks {
  private static final int BINS = 10;
  private static final int MOST_SENTENCES = 5;
  private static final int MOST_ROWS = 20_000;
  private static final int MOST_VALUES = 4_000_000;

  /** No real signal ranks later returns this well. */
  private static final double RETURN_LIMIT = 0.3;

  /** Volatility is predictable, but neither one bar's move nor any outcome is this predictable. */
  private static final double SIZE_LIMIT = 0.75;

  private static final double OUTCOME_LIMIT = 0.9;

  /** The least skill whose loss is worth a word. */
  private static final double NOTABLE = 0.1;

  /**
   * A suspect input.
   *
   * @param name such as {@code column "size"}
   * @param implausible whether its skill is beyond real markets, and not just short-lived
   */
  public record Flag(String name, boolean implausible, double skill, String sentence) {}

  private record Row(Fold fold, int row, Bars bars, int bar) {
    double change(int ahead) {
      int later = Math.min(bar + ahead, bars.size() - 1);
      return later == bar ? Double.NaN : Math.log(bars.close()[later] / bars.close()[bar]);
    }
  }

  /** Something that follows each row, as ranks, and the bars over which neighbours share it. */
  private record Future(String words, double[] ranks, int span, double limit) {}

  private final List<Row> rows = new ArrayList<>();
  private final int[] dates;
  private final Future outcome;
  private final List<Future> futures;

  private OutsideLeaks(List<Fold> folds, int most) {
    double share = (double) most / folds.stream().mapToLong(Fold::testSize).sum();
    for (Fold fold : folds) {
      MarketPanel panel = fold.market();
      for (int row : Fold.thin(fold.testRows(), (int) Math.ceil(share * fold.testSize()))) {
        rows.add(new Row(fold, row, panel.bars(row), panel.bar(row)));
      }
    }
    long[] times = rows.stream().mapToLong(row -> row.bars().time()[row.bar()]).toArray();
    long[] distinct = Arrays.stream(times).sorted().distinct().toArray();
    dates = Arrays.stream(times).mapToInt(time -> Arrays.binarySearch(distinct, time)).toArray();
    int horizon = folds.get(0).market().framing().horizon();
    outcome =
        future("the outcome", row -> row.fold().panel().outcome(row.row()), horizon, OUTCOME_LIMIT);
    futures =
        List.of(
            future("the next bar's return", row -> row.change(1), 1, RETURN_LIMIT),
            future(
                "the return up to the horizon", row -> row.change(horizon), horizon, RETURN_LIMIT),
            future(
                "the size of the next bar's return", row -> Math.abs(row.change(1)), 1, SIZE_LIMIT),
            outcome);
  }

  /** The suspects among the columns that arms name and the supplied predictions, worst first. */
  public static List<Flag> of(Plan plan) {
    Outside outside = plan.data().outside();
    Joined.Selection all = new Joined.Selection(List.of("*"), false);
    List<String> columns = outside.names(all.patterns());
    List<SuppliedLearner> givens = new OutsideInputs(plan.design(), plan.catalog()).givens();
    if (columns.isEmpty() && givens.isEmpty()) {
      return List.of();
    }
    OutsideLeaks screen =
        new OutsideLeaks(plan.folds(), Math.min(MOST_ROWS, MOST_VALUES / (columns.size() + 1)));
    double[][] now =
        screen.rows.stream()
            .map(row -> outside.values(all, row.bars(), row.bar()))
            .toArray(double[][]::new);
    double[][] late =
        screen.rows.stream()
            .map(row -> outside.values(all, row.bars(), row.bar() - 1))
            .toArray(double[][]::new);
    List<Flag> flags = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      screen
          .judge("column \"" + columns.get(i) + "\"", column(now, i), column(late, i))
          .ifPresent(flags::add);
    }
    for (SuppliedLearner given : givens) {
      long seed = plan.design().seeds().get(0);
      Map<Fold, SuppliedLearner.Rows> tables =
          plan.folds().stream()
              .collect(Collectors.toMap(fold -> fold, fold -> given.rows(fold, seed)));
      screen
          .judge("arm \"" + given.arm() + "\"", screen.signal(tables, 0), screen.signal(tables, 1))
          .ifPresent(flags::add);
    }
    flags.sort(Comparator.comparing(Flag::implausible).thenComparing(Flag::skill).reversed());
    return flags;
  }

  /** The first flags in full, and the others by name. */
  public static List<String> sentences(List<Flag> flags) {
    List<String> sentences =
        flags.stream()
            .limit(MOST_SENTENCES)
            .map(Flag::sentence)
            .collect(Collectors.toCollection(ArrayList::new));
    if (flags.size() > MOST_SENTENCES) {
      sentences.add(
          flags.stream()
              .skip(MOST_SENTENCES)
              .limit(50)
              .map(Flag::name)
              .collect(
                  Collectors.joining(
                      ", ",
                      (flags.size() - MOST_SENTENCES) + " more inputs are flagged, first ",
                      ".")));
    }
    return sentences;
  }

  private static double[] column(double[][] rows, int column) {
    return Arrays.stream(rows).mapToDouble(row -> row[column]).toArray();
  }

  private double[] signal(Map<Fold, SuppliedLearner.Rows> tables, int delay) {
    return rows.stream()
        .mapToDouble(
            row ->
                Objects.requireNonNull(tables.get(row.fold()))
                    .signal(row.bars(), row.bar() - delay))
        .toArray();
  }

  private Future future(String words, ToDoubleFunction<Row> value, int span, double limit) {
    return new Future(
        words, Ranks.centred(rows.stream().mapToDouble(value).toArray()), span, limit);
  }

  private Optional<Flag> judge(String name, double[] values, double[] delayed) {
    double[] ranks = Ranks.centred(values);
    BitSet seen = new BitSet();
    for (int row = 0; row < ranks.length; row++) {
      if (!Double.isNaN(ranks[row])) {
        seen.set(dates[row]);
      }
    }
    // Three times what noise explains, if the symbols of a date count as one observation.
    double luck = 3.0 * (BINS - 1) / Math.max(1, seen.cardinality());
    for (Future future : futures) {
      double share = explained(ranks, future.ranks());
      if (share > future.limit() * future.limit() + luck * future.span()) {
        return flag(
            name,
            true,
            share,
            "Implausible skill: %s has a rank correlation of %.2f with %s, past the %.2f that real markets allow. Unless the data are synthetic, it holds the future: check its stamps, or give its table a lag.",
            name,
            Math.sqrt(share),
            future.words(),
            future.limit());
      }
    }
    double share = explained(ranks, outcome.ranks());
    double left =
        share > NOTABLE * NOTABLE + luck ? explained(Ranks.centred(delayed), outcome.ranks()) : 1;
    return left >= share / 9
        ? Optional.empty()
        : flag(
            name,
            false,
            share,
            "Possible leak: the skill of %s collapses when it is delayed by one bar, from a rank correlation with the outcome of %.2f to %.2f. Make sure that each value was known at its stamp.",
            name,
            Math.sqrt(share),
            Math.sqrt(left));
  }

  private static Optional<Flag> flag(
      String name, boolean implausible, double share, String format, Object... parts) {
    return Optional.of(
        new Flag(name, implausible, Math.sqrt(share), String.format(Locale.ROOT, format, parts)));
  }

  /**
   * The share of the variance of {@code y} that the deciles of {@code x} explain beyond chance: a
   * squared correlation that also sees a U, as between a return and volatility.
   */
  private static double explained(double[] x, double[] y) {
    double[] sums = new double[BINS];
    int[] counts = new int[BINS];
    double squares = 0;
    for (int row = 0; row < x.length; row++) {
      if (!Double.isNaN(x[row] + y[row])) {
        int bin = (int) ((x[row] + 0.5) * BINS);
        sums[bin] += y[row];
        counts[bin]++;
        squares += y[row] * y[row];
      }
    }
    int count = Arrays.stream(counts).sum();
    double common = Math.pow(Arrays.stream(sums).sum(), 2) / count;
    double between = -common;
    for (int bin = 0; bin < BINS; bin++) {
      between += counts[bin] == 0 ? 0 : sums[bin] * sums[bin] / counts[bin];
    }
    return squares - common > 1e-9 * count
        ? Math.max(0, between / (squares - common) - (BINS - 1.0) / count)
        : 0;
  }
}
