package glad.eval.leaks;

import glad.api.Kind;
import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.series.Ranks;
import glad.api.target.Target;
import glad.eval.fit.Calls;
import glad.eval.fit.CheckedEncoder;
import glad.eval.panel.Fold;
import glad.eval.plan.Expected;
import glad.eval.plan.Plan;
import glad.eval.plan.TestRows;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Holds signals against what follows the test rows. Whatever the study's own baseline is, the
 * features of its kind's usual one are taken out of both, so that no signal is suspect for knowing
 * what the prices already showed.
 */
final class LeakScreen {
  /** Standard errors. Hundreds of honest columns stay below it. */
  private static final double BEYOND_LUCK = 4;

  /** No honest input tells this much of the next return, whatever the study asks. */
  private static final double NEXT_RETURN_LIMIT = 0.1;

  /** Implied volatility tells about half this much of how far the next bar moves. */
  private static final double NEXT_SIZE_LIMIT = 0.3;

  private static final int TRAINING_ROWS = 4096;

  /**
   * Foresight beyond a limit.
   *
   * @param sure whether it is beyond luck too
   */
  record Excess(String future, double correlation, double limit, boolean sure) {}

  private final TestRows rows;
  private final Expected expected;
  private final Foresight foresight;
  private final int horizon;
  private final double limit;
  private final double[] outcome;
  private final double[] nextReturn;
  private final double[] nextSize;

  LeakScreen(Plan plan, TestRows rows) {
    this.rows = rows;
    Target target = plan.folds().get(0).market().framing().target();
    expected = Expected.of(target);
    horizon = target.horizon();
    limit = expected.mostForesight(target);
    foresight = new Foresight(rows.dates(), controls(plan));
    outcome = unexplained(rows.column(expected::future));
    nextReturn = foresight.unexplained(Ranks.centred(rows.column(row -> row.change(1))));
    nextSize = foresight.unexplained(Ranks.centred(rows.column(row -> Math.abs(row.change(1)))));
  }

  private List<double[]> controls(Plan plan) {
    Catalog catalog = plan.catalog();
    String usual =
        plan.design().problem().traits().defaults().baselines().stream().findFirst().orElse("");
    if (plan.design().problem().learners().plain().partKind() != Kind.ENCODER
        || !catalog.has(Kind.ENCODER, usual)) {
      return List.of();
    }
    JsonNode config =
        catalog.resolve(Kind.ENCODER, Json.tree(usual), "/baseline", Catalog.Defaults.FIXED);
    Fold first = plan.folds().get(0);
    FittedEncoder fitted =
        catalog
            .build(Encoder.class, config, "/baseline")
            .fit(
                first.panel().trainingSet(Fold.thin(first.training(), TRAINING_ROWS)),
                new SplittableRandom(0));
    Embeddings features =
        new CheckedEncoder(config, fitted, List.of())
            .embed(
                rows.rows().stream().map(row -> row.fold().panel().window(row.row())).toList(),
                Calls.direct());
    List<String> names = fitted.columnNames();
    List<double[]> controls = new ArrayList<>();
    for (int column = 0; column < names.size(); column++) {
      int at = column;
      // A channel is under suspicion itself.
      if (plan.design().data().channels().stream()
          .noneMatch(channel -> names.get(at).startsWith(channel + "_"))) {
        double[] values =
            IntStream.range(0, features.size())
                .mapToDouble(row -> features.sharedRow(row)[at])
                .toArray();
        controls.add(expected.ranks(rows, values));
      }
    }
    return controls;
  }

  private double[] unexplained(double[] values) {
    return foresight.unexplained(expected.ranks(rows, values));
  }

  /** What an input surely knows beyond a limit, of the outcome or of the next bar. */
  Optional<Excess> ofInput(double[] values) {
    double[] signal = unexplained(values);
    return Stream.of(
            excess("the outcome", foresight.of(signal, outcome, horizon), limit),
            excess("the next bar's return", foresight.of(signal, nextReturn, 1), NEXT_RETURN_LIMIT),
            excess(
                "the size of the next bar's move",
                foresight.of(signal, nextSize, 1),
                NEXT_SIZE_LIMIT))
        .flatMap(Optional::stream)
        .filter(Excess::sure)
        .max(Comparator.comparingDouble(each -> each.correlation() / each.limit()));
  }

  /** The same of which rows have a value. */
  Optional<Excess> ofGaps(double[] values) {
    return ofInput(Arrays.stream(values).map(value -> Double.isNaN(value) ? 1 : 0).toArray());
  }

  /** What an arm's predictions know of the outcome beyond its limit, surely or not. */
  Optional<Excess> ofPredictions(double[] levels) {
    return excess("the outcome", foresight.of(unexplained(levels), outcome, horizon), limit);
  }

  private static Optional<Excess> excess(String future, Foresight.Measure measure, double limit) {
    return measure.size() > limit
        ? Optional.of(new Excess(future, measure.size(), limit, measure.errors() > BEYOND_LUCK))
        : Optional.empty();
  }
}
