package glad.eval.judge;

import glad.eval.cell.Cell;
import glad.eval.fit.Contender;
import glad.eval.fit.Predictions;
import glad.eval.fit.Sample;
import glad.eval.kind.Score;
import glad.eval.panel.Fold;
import glad.eval.panel.Panel;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.RowSource;
import glad.eval.result.Csv;
import glad.eval.result.Groups;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * One contender in this run and in an earlier one, on the test rows that both scored: those with
 * the same symbol, time and outcome.
 */
final class SharedRows {
  private static final int FEWEST = 100;
  private static final double LEAST_SHARE = 0.1;

  /** A vendor's revisions change a few outcomes; more than this share is other data. */
  private static final double MOST_REVISED = 0.05;

  private final FinishedRun run;
  private final String symbol;
  private final Map<String, Map<String, Place>> places = new HashMap<>();
  private final List<Period> periods = new ArrayList<>();
  private final Map<String, Integer> earlierRowsBySeed = new HashMap<>();
  private final Map<String, String> times = new HashMap<>();
  private int rows;

  private record Place(Period period, int position) {}

  /** One test period of this run, and what the earlier run said about its rows. */
  private final class Period {
    final Fold fold;
    final List<Predictions> now;
    final Map<String, Predictions> before = new LinkedHashMap<>();
    final int[] seedsSeen;
    final int[] earlierFold;
    final BitSet revised = new BitSet();

    Period(Fold fold, List<Cell> cells) {
      this.fold = fold;
      now = cells.stream().map(cell -> run.result(cell).test()).toList();
      seedsSeen = new int[fold.testSize()];
      earlierFold = new int[fold.testSize()];
    }

    IntStream matched() {
      return IntStream.range(0, seedsSeen.length)
          .filter(i -> seedsSeen[i] > 0 && seedsSeen[i] >= earlierRowsBySeed.size());
    }

    /** Rows that one model scored in each run, since pooling folds would distort AUC. */
    Collection<List<Integer>> groups() {
      boolean pooled = run.problem().scoring().poolsSymbols();
      return Groups.of(
              matched().filter(i -> !revised.get(i)).boxed().toList(),
              i ->
                  List.of(earlierFold[i], pooled ? 0 : fold.panel().symbolOf(fold.testStart() + i)))
          .values();
    }
  }

  /** Reads the earlier run. None of the contender's cells may have failed in this one. */
  SharedRows(FinishedRun run, EarlierRun earlier, Contender contender, String symbol) {
    this.run = run;
    this.symbol = symbol;
    Groups.of(run.finished(contender), Cell::fold).forEach(this::index);

    List<RowSource> sources = run.problem().reporting().sources(run.panels());
    for (RowSource source : sources) {
      earlier.forEach(
          source,
          contender,
          run.problem().reporting().wide(run.panels()),
          line -> read(line, source, source.equals(sources.get(0))));
    }
  }

  private void index(Fold fold, List<Cell> cells) {
    Period period = new Period(fold, cells);
    periods.add(period);
    Panel panel = fold.panel();
    for (int row : fold.testRows()) {
      if (symbol.isEmpty() || panel.symbol(row).equals(symbol)) {
        places
            .computeIfAbsent(Csv.text(panel.symbol(row)), any -> new HashMap<>())
            .put(
                times.computeIfAbsent(panel.time(row), time -> time),
                new Place(period, row - fold.testStart()));
        rows++;
      }
    }
  }

  private void read(UnaryOperator<String> line, RowSource source, boolean first) {
    String seed = line.apply("seed");
    if (first && (symbol.isEmpty() || line.apply("symbol").equals(Csv.text(symbol)))) {
      earlierRowsBySeed.merge(seed, 1, Integer::sum);
    }
    Place place = places.getOrDefault(line.apply("symbol"), Map.of()).get(line.apply("time"));
    if (place == null) {
      return;
    }
    Period period = place.period();
    int i = place.position();
    // The columns that no table holds, and so no metric reads, are filled from this run.
    Predictions own = period.now.get(0);
    Predictions before = period.before.computeIfAbsent(seed, any -> own.spelledOut());

    if (!source
        .reader()
        .read(
            line,
            period.fold.panel(),
            period.fold.testStart() + i,
            (column, value) -> before.set(i, column, value))) {
      period.revised.set(i);
    }

    if (first) {
      period.seedsSeen[i]++;
      period.earlierFold[i] = Integer.parseInt(line.apply("fold"));
    }
  }

  int count() {
    return periods.stream()
        .mapToInt(p -> (int) p.matched().filter(i -> !p.revised.get(i)).count())
        .sum();
  }

  /** Why the two runs cannot be compared, if they cannot. */
  Optional<String> objection() {
    if (earlierRowsBySeed.isEmpty()) {
      return Optional.of("the earlier run did not score it");
    }
    long matched = periods.stream().mapToLong(period -> period.matched().count()).sum();
    if (matched - count() > MOST_REVISED * matched) {
      return Optional.of(
          "%s of the %s rows that both runs scored have other outcomes, so the data differ"
              .formatted(matched - count(), matched));
    }
    int earlierRows = earlierRowsBySeed.values().stream().max(Integer::compare).orElseThrow();
    long needed =
        Math.max(
            Math.min(FEWEST, Math.max(rows, earlierRows)),
            Math.round(LEAST_SHARE * Math.min(rows, earlierRows)));
    return count() >= needed
        ? Optional.empty()
        : Optional.of("too few shared test rows: %s, and %s are needed".formatted(count(), needed));
  }

  /** A metric's mean in this run and in the earlier one. */
  record Means(double now, double before) {}

  /** Over seeds and shared rows, wherever both runs define the metric; else NaN. */
  Means means(String metric) {
    double now = 0;
    double before = 0;
    double weight = 0;
    for (Period period : periods) {
      for (List<Integer> group : period.groups()) {
        int[] positions = group.stream().mapToInt(Integer::intValue).toArray();
        double own = mean(metric, period.fold, period.now, positions);
        double earlier = mean(metric, period.fold, period.before.values(), positions);
        if (!Double.isNaN(own + earlier)) {
          now += own * positions.length;
          before += earlier * positions.length;
          weight += positions.length;
        }
      }
    }
    return new Means(now / weight, before / weight);
  }

  private double mean(String metric, Fold fold, Collection<Predictions> seeds, int[] positions) {
    return seeds.stream()
        .flatMap(
            each -> run.problem().scoring().scores(Sample.ofTest(fold, each, positions)).stream())
        .filter(score -> score.name().equals(metric) && score.isDefined())
        .mapToDouble(Score::value)
        .average()
        .orElse(Double.NaN);
  }
}
