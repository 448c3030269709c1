package glad.eval.similar;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.api.series.Symbols;
import glad.api.series.TimeScale;
import glad.eval.cores.Cores;
import glad.eval.explain.Nearest;
import glad.eval.model.Matches;
import glad.eval.model.SimilarQuery;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A query, found in some prices, with all that was known at its last bar.
 *
 * @param past every stretch up to that bar
 * @param own which of them ends with the query
 */
public record Search(SimilarQuery query, List<Bars> past, int own) {
  private static final int MOST_DRAWN = 20_000;
  private static final int DRAWS_OF_LUCK = 4000;

  /** A candidate, by its last bar. */
  private record Place(int stretch, int bar, double distance) {}

  /**
   * Finds the query.
   *
   * @param needed the bars in a row that it must have
   */
  public static Search of(List<Bars> stretches, SimilarQuery query, int needed) {
    String symbol = symbol(stretches, query.symbol());
    List<Bars> ofSymbol =
        stretches.stream().filter(bars -> bars.symbol().equals(symbol) && bars.size() > 0).toList();
    long time = lastBar(ofSymbol, query.time());
    List<Bars> past =
        stretches.stream()
            .filter(bars -> bars.countBefore(time + 1) > 0)
            .map(bars -> last(bars) <= time ? bars : bars.slice(0, bars.countBefore(time + 1)))
            .toList();
    int own =
        IntStream.range(0, past.size())
            .filter(i -> past.get(i).symbol().equals(symbol) && last(past.get(i)) == time)
            .findFirst()
            .orElseThrow();
    Bars bars = past.get(own);
    if (bars.size() < needed) {
      throw new InputException(
          "%s has %d bars in a row up to %s, and the search needs %d"
              .formatted(symbol, bars.size(), bars.scale().format(time), needed));
    }
    return new Search(query, past, own);
  }

  /** The prices' own spelling of a symbol. */
  public static String symbol(List<Bars> stretches, String spelling) {
    List<String> symbols = stretches.stream().map(Bars::symbol).distinct().toList();
    return new Symbols(symbols)
        .find(spelling)
        .orElseThrow(
            () ->
                new InputException(
                    "the prices have no usable symbol \"%s\"; they have %s%s"
                        .formatted(
                            spelling,
                            String.join(", ", symbols.subList(0, Math.min(8, symbols.size()))),
                            symbols.size() > 8 ? " and " + (symbols.size() - 8) + " more" : "")));
  }

  private static long lastBar(List<Bars> ofSymbol, @Nullable LocalDateTime asked) {
    long limit = asked == null ? Long.MAX_VALUE - 1 : TimeScale.toTime(asked);
    OptionalLong found =
        ofSymbol.stream()
            .filter(bars -> bars.time()[0] <= limit)
            .mapToLong(bars -> bars.time()[bars.countBefore(limit + 1) - 1])
            .max();
    if (found.isEmpty() || (asked != null && found.getAsLong() != limit)) {
      TimeScale scale = ofSymbol.get(0).scale();
      throw new InputException(
          "%s has no bar at %s; %s"
              .formatted(
                  ofSymbol.get(0).symbol(),
                  scale.format(limit),
                  found.isEmpty()
                      ? "its first is " + scale.format(ofSymbol.get(0).time()[0])
                      : "the last before that is " + scale.format(found.getAsLong())));
    }
    return found.getAsLong();
  }

  private static long last(Bars bars) {
    return bars.time()[bars.size() - 1];
  }

  /** The last bar of the query. */
  public long time() {
    return last(past.get(own));
  }

  /** The matches by the shape of the price path. */
  public Matches byShape() {
    Shape shape =
        Shape.of(
            closes(),
            "%s at %s".formatted(past.get(own).symbol(), past.get(own).scale().format(time())));
    return matches(
        "the shape of the price path", Cores.map(past, bars -> shape.meanSquares(bars.close())));
  }

  /**
   * Picks the matches.
   *
   * @param squares for each of the {@link #past}, the mean squared distance of the window that ends
   *     at each bar, or NaN; it is overwritten
   */
  public Matches matches(String measure, List<double[]> squares) {
    for (int stretch = 0; stretch < past.size(); stretch++) {
      double[] row = squares.get(stretch);
      int unusable = stretch == own ? Math.max(query.horizon(), query.window()) : query.horizon();
      Arrays.fill(row, Math.max(0, row.length - unusable), row.length, Double.NaN);
    }
    long searched =
        squares.stream()
            .flatMapToDouble(Arrays::stream)
            .filter(square -> !Double.isNaN(square))
            .count();
    if (searched == 0) {
      throw new InputException(
          "no earlier window of %d bars had an outcome %d bars later by then; give more history"
              .formatted(query.window(), query.horizon()));
    }
    List<Place> drawn = drawn(squares, (searched + MOST_DRAWN - 1) / MOST_DRAWN);
    // Only windows of one stretch can overlap, so each is searched by itself.
    List<Matches.Match> nearest =
        Cores.map(
                IntStream.range(0, past.size()).boxed().toList(),
                stretch -> nearest(stretch, squares.get(stretch)))
            .stream()
            .flatMap(List::stream)
            .sorted(Comparator.comparingDouble(Place::distance))
            .limit(query.count())
            .map(this::match)
            .toList();
    Bars bars = past.get(own);
    return new Matches(
        bars.symbol(),
        bars.scale().format(time()),
        measure,
        closes(),
        nearest,
        searched,
        IntStream.rangeClosed(1, query.horizon())
            .mapToObj(ahead -> spread(returns(drawn, ahead)))
            .toList(),
        luck(returns(drawn, query.horizon()), nearest.size()));
  }

  private double[] closes() {
    double[] close = past.get(own).close();
    return Arrays.copyOfRange(close, close.length - query.window(), close.length);
  }

  private List<Place> nearest(int stretch, double[] squares) {
    return Nearest.pick(
            squares,
            query.count(),
            any -> true,
            (one, other) -> Math.abs(one - other) < query.window())
        .stream()
        .map(near -> new Place(stretch, near.index(), near.distance()))
        .toList();
  }

  private Matches.Match match(Place place) {
    Bars bars = past.get(place.stretch());
    return new Matches.Match(
        bars.symbol(),
        bars.scale().format(bars.time()[place.bar()]),
        place.distance(),
        Arrays.copyOfRange(
            bars.close(), place.bar() + 1 - query.window(), place.bar() + 1 + query.horizon()),
        change(place, query.horizon()));
  }

  private double change(Place place, int ahead) {
    double[] close = past.get(place.stretch()).close();
    return close[place.bar() + ahead] / close[place.bar()] - 1;
  }

  /** One candidate in so many, by chance: a fixed stride could keep to one day of the week. */
  private static List<Place> drawn(List<double[]> squares, long oneIn) {
    SplittableRandom random = new SplittableRandom(1);
    List<Place> drawn = new ArrayList<>();
    long skipped = 0;
    for (int stretch = 0; stretch < squares.size(); stretch++) {
      double[] row = squares.get(stretch);
      for (int bar = 0; bar < row.length; bar++) {
        if (!Double.isNaN(row[bar]) && skipped-- == 0) {
          drawn.add(new Place(stretch, bar, Math.sqrt(row[bar])));
          skipped = random.nextLong(2 * oneIn - 1);
        }
      }
    }
    return drawn;
  }

  private double[] returns(List<Place> places, int ahead) {
    return places.stream().mapToDouble(place -> change(place, ahead)).toArray();
  }

  private static Matches.Spread luck(double[] returns, int count) {
    SplittableRandom random = new SplittableRandom(2);
    double[] means = new double[DRAWS_OF_LUCK];
    Arrays.setAll(
        means,
        draw -> random.ints(count, 0, returns.length).mapToDouble(i -> returns[i]).sum() / count);
    return spread(means);
  }

  private static Matches.Spread spread(double[] values) {
    Arrays.sort(values);
    IntToDoubleFunction at = percent -> values[values.length * percent / 100];
    return new Matches.Spread(
        at.applyAsDouble(5),
        at.applyAsDouble(25),
        at.applyAsDouble(50),
        at.applyAsDouble(75),
        at.applyAsDouble(95));
  }
}
