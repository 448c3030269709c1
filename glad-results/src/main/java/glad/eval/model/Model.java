package glad.eval.model;

import glad.api.InputException;
import glad.api.read.Prices;
import glad.api.series.Bars;
import glad.api.series.TimeScale;
import glad.eval.result.StudyKind;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A fitted arm, ready to deploy. It is immutable and safe to use from many threads.
 *
 * <p>Methods that take a list of stretches see the symbols of each date together, as a study does.
 * Those that take one stretch refuse a model that needs peers.
 */
public interface Model {
  ModelInfo info();

  /** The kind of its study, which decides the type of its {@link Decision}s. */
  StudyKind kind();

  /** The fewest symbols that a date should have: above 1 if the model needs peers. */
  int symbolsNeeded();

  /** Whether each {@link Decision.Value} has a market part, as those of a model with peers do. */
  default boolean splitsForecasts() {
    return kind() == StudyKind.NUMERIC && symbolsNeeded() > 1 && info().format() > 2;
  }

  /** Whether each {@link Decision.Value} has its {@link Decision.Risk} in full. */
  boolean givesRisk();

  /** What its numbers mean, a sentence for each. */
  List<String> units();

  /** The keys of {@code data} that its study read prices with, as a JSON object. */
  String reading();

  /**
   * The names of the tables whose joined columns it reads. It decides only once {@link #joined}.
   */
  List<String> tables();

  /**
   * This model with today's {@link #tables}, under the lags and ages of its study. It reads the
   * files now. A file takes the place of the table with its name, and the others go in order.
   *
   * @param prices show the symbols and the clock that the tables must be put on
   */
  Model joined(List<Path> files, Prices prices);

  /**
   * This model on so many cores, with the same results. Consumers are then called from those, one
   * at a time and in order.
   */
  Model withThreads(int count);

  /** The most bars that a decision reads; {@link ModelInfo#lookBack} are enough for a first one. */
  int barsRead();

  /** The {@code data.screen} that its training prices were read with, and others should be. */
  boolean screened();

  /** Whether it holds its training prices, from which it then takes neighbours. */
  boolean holdsPrices();

  /** The columns of the price files that its target reads. Only neighbours and scores need them. */
  List<String> labelColumns();

  /** Writes one checksummed file, atomically. It replaces only another model file. */
  void save(Path file);

  /**
   * Refuses bars of another size, or with other prices or channels, than the model was trained on.
   */
  void check(Bars bars);

  /** Refuses to decide on so few symbols, if the model needs more peers. */
  default void requireSymbols(int symbols) {
    if (symbols < symbolsNeeded()) {
      throw new InputException(
          ("this model compares each symbol with its peers on the same date, so it needs at least"
                  + " %d symbols, and got %d. Give it all of them together, or fit it without"
                  + " features across symbols, as in {\"type\": \"context\", \"peers\": false}.")
              .formatted(symbolsNeeded(), symbols));
    }
  }

  /** Hands over a decision for every window: by date if it needs peers, else stretch by stretch. */
  default void predict(List<Bars> stretches, Consumer<Decision> decisions) {
    predict(stretches, batch -> batch, batch -> batch.forEach(decisions));
  }

  /** The same in batches, which are prepared on any of its cores, and then used in order. */
  <T> void predict(List<Bars> stretches, Function<List<Decision>, T> prepare, Consumer<T> use);

  /** Hands over a decision for every window of a stretch, oldest first. */
  default void predict(Bars bars, Consumer<Decision> decisions) {
    requireSymbols(1);
    predict(List.of(bars), decisions);
  }

  /** The decision at the last bar of each symbol whose last stretch holds a full look-back. */
  default List<Decision> latest(List<Bars> stretches) {
    return latest(stretches, symbol -> true);
  }

  /** The same for some symbols alone; the others are only their peers. */
  List<Decision> latest(List<Bars> stretches, Predicate<String> symbols);

  /** The decision at the last bar. */
  default Decision latest(Bars bars) {
    requireWindow(bars, bars.size() - 1);
    return latest(List.of(bars)).get(0);
  }

  /** Hands over every window's embedding, in the order of decisions. */
  default void embed(List<Bars> stretches, Consumer<Embedding> embeddings) {
    embed(stretches, batch -> batch, batch -> batch.forEach(embeddings));
  }

  /** The same in batches, which are prepared on any of its cores, and then used in order. */
  <T> void embed(List<Bars> stretches, Function<List<Embedding>, T> prepare, Consumer<T> use);

  /** Hands over every window's embedding, oldest first. */
  default void embed(Bars bars, Consumer<Embedding> embeddings) {
    requireSymbols(1);
    embed(List.of(bars), embeddings);
  }

  /**
   * The past windows nearest to each full window that the query names. None overlaps it or another.
   * They come from the training prices if the model holds them, which the first call embeds, and
   * otherwise from these stretches, which every call embeds. That may take seconds.
   */
  List<Neighbourhood> neighbours(List<Bars> stretches, NeighbourQuery query);

  /** The neighbours of the window that ends at this time, whose outcomes were known by then. */
  default List<Neighbour> neighbours(Bars bars, LocalDateTime time, int count) {
    int bar = Arrays.binarySearch(bars.time(), TimeScale.toTime(time));
    if (bar < 0) {
      throw new InputException(
          bars.symbol() + " has no bar at " + bars.scale().format(TimeScale.toTime(time)));
    }
    requireWindow(bars, bar);
    return neighbours(List.of(bars), NeighbourQuery.of(count).at(time)).get(0).nearest();
  }

  /**
   * Searches every earlier window of these stretches by its embedding, which costs as much as
   * {@link #embed}.
   */
  Matches similar(List<Bars> stretches, SimilarQuery query);

  /** Scores it on those outcomes in these stretches that came after its training. */
  Scorecard score(List<Bars> stretches);

  /** Starts taking one symbol's bars one at a time. */
  default Feed feed(String symbol) {
    return new Feed(this, symbol);
  }

  /** Starts taking the bars of many symbols one date at a time. */
  default PanelFeed panelFeed() {
    return new PanelFeed(this);
  }

  private void requireWindow(Bars bars, int bar) {
    requireSymbols(1);
    if (bar + 1 < info().lookBack()) {
      check(bars);
      throw new InputException(
          "%s: a decision needs %d bars in a row, and there are %d"
              .formatted(bars.symbol(), info().lookBack(), bar + 1));
    }
  }

  /**
   * The vector of the window that ends at {@code time}, which is ISO text. A fused arm's are side
   * by side.
   *
   * @param columns each value's name, or one such as {@code e7} for the eighth
   */
  record Embedding(String symbol, String time, float[] values, List<String> columns) {}

  /** The window that ends at {@code time}, and its neighbours, nearest first. */
  record Neighbourhood(String symbol, String time, List<Neighbour> nearest) {}

  /**
   * A past window and what followed it.
   *
   * @param distance root mean square over the standardised embedding
   * @param forwardReturn the simple return from its close to the close at the horizon
   */
  record Neighbour(
      String symbol, String time, double distance, String outcome, double forwardReturn) {}
}
