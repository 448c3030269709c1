package glad.eval.fit;

import glad.api.ConfigException;
import glad.api.InputException;
import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.api.state.Description;
import glad.api.state.State;
import glad.eval.keys.PredictionsKeys;
import glad.eval.outside.Supplied;
import glad.eval.panel.Fold;
import glad.eval.panel.Framing;
import glad.eval.panel.MarketPanel;
import glad.eval.universe.Roster;
import glad.runtime.Catalog;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/**
 * An arm whose predictions were made elsewhere. A row that its table lacks gets a prediction
 * without skill, so that every arm is scored on the same rows.
 */
public record SuppliedLearner(
    String arm, JsonNode json, PredictionsKeys keys, PredictionFormat format, TrialConfig noSkill)
    implements Learner {

  @Override
  public String name() {
    return PredictionsKeys.TYPE;
  }

  @Override
  public Optional<JsonNode> supplied() {
    return Optional.of(json);
  }

  @Override
  public Trial trial(FoldFits fits, TrialConfig config) {
    Fold fold = fits.fold();
    Trial fallback = noSkill.learner().trial(fits, noSkill);
    Rows rows = rows(fold, fits.seed());
    WindowBatch validation =
        new WindowBatch(fold.panel().windows(fold.validationRows()), fits.calls());
    return new Trial(
        config,
        rows.over(fallback.validation(), validation),
        () -> new Answers(rows, fallback.finish().get(), keys.path()));
  }

  @Override
  public Pipeline restore(TrialConfig config, Framing framing, State state, Catalog catalog) {
    throw new InputException("predictions from a file are no model");
  }

  /** What its table holds for one fold and seed. */
  public Rows rows(Fold fold, long seed) {
    Framing framing = fold.market().framing();
    Supplied table = framing.outside().supplied(arm);
    List<String> needed = format.columns(table.columns(), framing);
    if (!table.columns().containsAll(needed)) {
      throw new ConfigException(
          "/arms/" + arm,
          "this study needs the columns %s, and %s has %s"
              .formatted(needed, keys.path(), table.columns()));
    }
    return new Rows(
        table.lookup(seed, fold.number()),
        needed.stream().mapToInt(table.columns()::indexOf).toArray(),
        table.columns().indexOf("score"),
        format,
        framing,
        fold.market().roster());
  }

  /** The fold's test rows that its table has a prediction for. */
  public IntStream predicted(Fold fold, long seed) {
    Rows own = rows(fold, seed);
    MarketPanel panel = fold.market();
    return IntStream.of(fold.testRows())
        .filter(row -> !Double.isNaN(own.signal(panel.bars(row), panel.bar(row))));
  }

  /** The test rows, counted from the first, of the dates on which its table has any prediction. */
  public int[] onItsDates(Fold fold, long seed) {
    MarketPanel panel = fold.market();
    Set<Long> dates = predicted(fold, seed).mapToObj(panel::decidedAt).collect(Collectors.toSet());
    return IntStream.range(0, fold.testSize())
        .filter(i -> dates.contains(panel.decidedAt(fold.testStart() + i)))
        .toArray();
  }

  /** The predictions of one fold and seed. */
  public record Rows(
      Supplied.Lookup table,
      int[] needed,
      int score,
      PredictionFormat format,
      Framing framing,
      Roster roster) {
    /** One number that rises with the prediction at a bar; NaN if the table lacks it. */
    public double signal(Bars bars, int bar) {
      double[] given = given(table.at(bars.symbol(), bars.time()[bar]));
      return Arrays.stream(given).anyMatch(Double::isNaN)
          ? Double.NaN
          : format.signal(given[given.length - 1], bars, bar);
    }

    /** The table's value in one of its columns at a bar; NaN if it lacks it. */
    public double value(int column, Bars bars, int bar) {
      return column < 0 ? Double.NaN : table.at(bars.symbol(), bars.time()[bar])[column];
    }

    private double[] given(double[] values) {
      return Arrays.stream(needed).mapToDouble(column -> values[column]).toArray();
    }

    private double middle(long time) {
      double[] signals =
          IntStream.range(roster.entriesBefore(time), roster.entriesBefore(time + 1))
              .mapToDouble(
                  entry ->
                      signal(roster.series().get(roster.stretch(entry)).bars(), roster.bar(entry)))
              .filter(signal -> !Double.isNaN(signal))
              .sorted()
              .toArray();
      int count = signals.length;
      return count == 0 ? Double.NaN : (signals[(count - 1) / 2] + signals[count / 2]) / 2;
    }

    private Predictions over(Predictions noSkill, WindowBatch batch) {
      Map<Long, Double> middles = new HashMap<>();
      double[][] rows = new double[noSkill.size()][];
      for (int i = 0; i < rows.length; i++) {
        MarketWindow window = (MarketWindow) batch.windows().get(i);
        double[] values = table.at(window.symbol(), window.time(0));
        double[] given = given(values);
        rows[i] =
            Arrays.stream(given).anyMatch(Double::isNaN)
                ? format.lacking(
                    noSkill.row(i),
                    score >= 0,
                    () -> middles.computeIfAbsent(window.time(0), this::middle))
                : format.row(
                    noSkill.row(i),
                    given,
                    score < 0 ? Double.NaN : Double.isNaN(values[score]) ? 0 : values[score],
                    framing);
      }
      return new Predictions(
          format.names(noSkill.columns(), score >= 0),
          Arrays.stream(rows).flatMapToDouble(Arrays::stream).toArray());
    }
  }

  private record Answers(Rows rows, Pipeline noSkill, String path) implements Pipeline {
    @Override
    public Predictions predict(WindowBatch batch) {
      return rows.over(noSkill.predict(batch), batch);
    }

    @Override
    public State state() {
      return State.EMPTY;
    }

    @Override
    public Description describe() {
      return new Description(
          Map.of("read from", path, "trained on", "unchecked"), List.of(), List.of(), List.of());
    }
  }
}
