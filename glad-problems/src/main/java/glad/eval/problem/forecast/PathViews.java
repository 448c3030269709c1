package glad.eval.problem.forecast;

import glad.api.forecast.ForecastTask;
import glad.api.series.Bars;
import glad.eval.cell.Cell;
import glad.eval.fit.Contender;
import glad.eval.kind.forecast.PathErrors;
import glad.eval.kind.forecast.PathLabelling;
import glad.eval.kind.forecast.PathPredictions;
import glad.eval.panel.Fold;
import glad.eval.panel.MarketPanel;
import glad.eval.problem.FinishedRun;
import glad.eval.result.PathView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The whole paths that the report draws: as many fields and decisions as a page has room for. */
record PathViews(
    FinishedRun run, ForecastTask task, Function<Cell, PathErrors> errors, double interval) {
  private static final int MOST_VALUES = 60_000;
  private static final int MOST_VIEWS = 16;
  private static final int MOST_ORIGINS = 12;

  /** A test row, as its position in a fold. */
  private record Place(Fold fold, int position) {
    int row() {
      return fold.testStart() + position;
    }
  }

  List<PathView> all() {
    int perOrigin = pastLength() + task.horizon() * (1 + 4 * run.contenders().size());
    int mostViews = Math.max(1, Math.min(MOST_VIEWS, MOST_VALUES / (3 * perOrigin)));
    int fields = Math.min(task.width(), mostViews);
    List<List<Place>> symbols = symbols(mostViews / fields);
    int origins = MOST_VALUES / (perOrigin * fields * Math.max(1, symbols.size()));
    List<PathView> views = new ArrayList<>();
    for (List<Place> places : symbols) {
      int count = Math.max(1, Math.min(Math.min(MOST_ORIGINS, origins), places.size()));
      List<Place> drawn =
          IntStream.rangeClosed(1, count)
              .mapToObj(i -> places.get((int) ((long) i * places.size() / count) - 1))
              .toList();
      for (int index = 0; index < fields; index++) {
        views.add(view(drawn, index));
      }
    }
    return views;
  }

  /** The test rows of the first few symbols that have any. */
  private List<List<Place>> symbols(int most) {
    Map<String, List<Place>> places = new LinkedHashMap<>();
    for (Fold fold : run.folds()) {
      for (int position = 0; position < fold.testSize(); position++) {
        String symbol = fold.panel().symbol(fold.testStart() + position);
        if (places.size() < most || places.containsKey(symbol)) {
          places.computeIfAbsent(symbol, any -> new ArrayList<>()).add(new Place(fold, position));
        }
      }
    }
    return List.copyOf(places.values());
  }

  private PathView view(List<Place> drawn, int index) {
    return new PathView(
        drawn.get(0).fold.panel().symbol(drawn.get(0).row()),
        task.names().get(index),
        task.width(),
        drawn.stream().map(place -> origin(place, index)).toList(),
        run.complete().stream().map(contender -> byStep(contender, index)).toList(),
        interval);
  }

  private PathView.Origin origin(Place place, int index) {
    MarketPanel panel = place.fold.market();
    Bars bars = panel.bars(place.row());
    double[] column = PathLabelling.column(bars, task, index);
    int next = panel.bar(place.row()) + 1;
    return new PathView.Origin(
        panel.time(place.row()),
        Arrays.stream(bars.time(), next, next + task.horizon())
            .mapToObj(bars.scale()::format)
            .toList(),
        Arrays.copyOfRange(column, next - pastLength(), next),
        Arrays.copyOfRange(column, next, next + task.horizon()),
        run.contenders().stream()
            .flatMap(contender -> run.firstSeed(contender).stream())
            .filter(cell -> cell.fold().equals(place.fold))
            .map(cell -> track(cell, place.position, index))
            .toList());
  }

  private PathView.Track track(Cell cell, int i, int index) {
    PathPredictions own = new PathPredictions(task, run.result(cell).test());
    return new PathView.Track(
        cell.contender().name(),
        steps(index, at -> own.predicted(i, at)),
        steps(index, at -> own.low(i, at)),
        steps(index, at -> own.high(i, at)),
        own.hasPathParts()
            ? steps(index, at -> own.parts(i, at).base() + own.parts(i, at).global())
            : new double[0]);
  }

  private PathView.Errors byStep(Contender contender, int index) {
    List<PathErrors> cells = run.cells(contender).stream().map(errors).toList();
    IntFunction<PathErrors.Sums> pooled =
        at -> {
          PathErrors.Sums sums = new PathErrors.Sums();
          cells.forEach(cell -> sums.add(cell.at(at)));
          return sums;
        };
    return new PathView.Errors(
        contender.name(),
        steps(index, at -> pooled.apply(at).mse()),
        steps(index, at -> pooled.apply(at).coverage()));
  }

  private double[] steps(int index, IntToDoubleFunction value) {
    return IntStream.range(0, task.horizon())
        .mapToDouble(step -> value.applyAsDouble(step * task.width() + index))
        .toArray();
  }

  private int pastLength() {
    return Math.min(task.window(), Math.max(48, 2 * task.horizon()));
  }
}
