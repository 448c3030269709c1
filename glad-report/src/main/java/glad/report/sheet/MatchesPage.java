package glad.report.sheet;

import glad.api.series.Moments;
import glad.eval.model.Matches;
import glad.eval.model.Matches.Match;
import glad.eval.model.Matches.Spread;
import glad.report.content.Figures;
import glad.report.content.Text;
import glad.report.content.TextTable;
import glad.report.content.TextTable.Cell;
import glad.report.content.TextTable.Column;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** A window, its matches and what followed them, beside what follows any window. */
public final class MatchesPage {
  /** More lines hide each other. */
  private static final int MOST_DRAWN = 50;

  private MatchesPage() {}

  public static Sheet of(Matches found) {
    return new Sheet(
        Text.visible(
            "Earlier windows like the %d bars of %s up to %s, by %s."
                .formatted(found.closes().length, found.symbol(), found.time(), found.measure())),
        found.nearest().size() == 1
            ? "One match proves little."
            : found.nearest().size() + " matches prove little.",
        "",
        List.of(found.caution()),
        List.of(shapes(found), sequels(found)),
        "The nearest first. None overlaps the query or another of its symbol, and every outcome was known at the query's last bar.",
        new TextTable(
            List.of(
                Column.text("Symbol"),
                Column.text("Last bar"),
                Column.number("Distance", ""),
                Column.number("Forward return", Text.count(found.horizon(), "bar"))),
            found.nearest().stream()
                .map(
                    match ->
                        List.of(
                            Cell.name(Text.visible(match.symbol())),
                            Cell.name(match.time()),
                            Cell.number(Figures.rounded(match.distance(), 3)),
                            Cell.number(Figures.percent(match.forwardReturn(), 2))))
                .toList()));
  }

  private static List<Match> drawn(Matches found) {
    return found.nearest().stream().limit(MOST_DRAWN).toList();
  }

  private static String name(Match match) {
    return Text.visible(match.symbol() + " " + match.time());
  }

  private static Plot shapes(Matches found) {
    int window = found.closes().length;
    Plot.Builder plot = new Plot.Builder();
    for (Match match : drawn(found)) {
      double[] shape = standardised(match.closes(), window);
      plot.line("match", name(match), Arrays.copyOf(shape, window));
      Arrays.fill(shape, 0, window - 1, Double.NaN);
      plot.line("sequel", name(match), shape);
    }
    String query = Text.visible(found.symbol() + " " + found.time());
    return plot.line("query", query, standardised(found.closes(), window))
        .key("query", query)
        .key("match", "the nearest " + drawn(found).size())
        .key("sequel", "what followed them")
        .build(
            "The query and its matches",
            "Log closes in each window's own standard deviations, by bars from its last.",
            step -> Integer.toString(step + 1 - window),
            Plot::plain);
  }

  private static double[] standardised(double[] closes, int window) {
    double[] logs = Arrays.stream(closes).map(Math::log).toArray();
    Moments own = Moments.of(Arrays.copyOf(logs, window));
    return Arrays.stream(logs).map(log -> (log - own.mean()) / own.deviation()).toArray();
  }

  private static Plot sequels(Matches found) {
    int last = found.closes().length - 1;
    Plot.Builder plot =
        new Plot.Builder()
            .band(
                "band",
                "nine windows in ten",
                usual(found, Spread::low),
                usual(found, Spread::high))
            .band(
                "band inner",
                "half of all windows",
                usual(found, Spread::lowerQuartile),
                usual(found, Spread::upperQuartile))
            .line("promise", "the median window", usual(found, Spread::median));
    for (Match match : drawn(found)) {
      double[] closes = match.closes();
      plot.line(
          "sequel",
          name(match),
          Arrays.stream(closes, last, closes.length)
              .map(close -> close / closes[last] - 1)
              .toArray());
    }
    return plot.key("sequel", "after a match")
        .key("band", "after any window: nine in ten")
        .key("band inner", "half")
        .build(
            "What followed",
            "The return from the window's last close, by bars after it.",
            Integer::toString,
            Plot::percent);
  }

  private static double[] usual(Matches found, ToDoubleFunction<Spread> part) {
    return DoubleStream.concat(DoubleStream.of(0), found.usual().stream().mapToDouble(part))
        .toArray();
  }
}
