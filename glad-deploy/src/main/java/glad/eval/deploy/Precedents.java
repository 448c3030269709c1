package glad.eval.deploy;

import glad.api.InputException;
import glad.api.encode.Embeddings;
import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.api.series.Window;
import glad.eval.explain.NeighbourIndex;
import glad.eval.fit.CheckedEncoder;
import glad.eval.fit.WindowBatch;
import glad.eval.model.Model;
import glad.eval.panel.Fold;
import glad.eval.panel.Framing;
import glad.eval.panel.MarketPanel;
import glad.eval.panel.Span;
import java.util.List;

/** Past windows whose outcomes are known, embedded so that the nearest can be found. */
record Precedents(MarketPanel panel, int[] rows, NeighbourIndex index) {

  /**
   * The prices that a model takes neighbours from.
   *
   * @param stretches none if it holds no prices
   * @param span from the first decision to the end (exclusive) of outcomes
   * @param mostRows how many windows are embedded, by a uniform draw
   * @param scale of each value of an embedding, fixed in training so that later prices change no
   *     distance; empty to measure it on these windows
   */
  record Source(List<Bars> stretches, Span span, int mostRows, double[] scale) {
    /** As many as a fold trains on by default. */
    private static final int MOST_GIVEN = 140_000;

    /** All of these prices in place of its own. */
    Source from(List<Bars> given) {
      Span always = new Span(Long.MIN_VALUE, Long.MAX_VALUE, Long.MAX_VALUE);
      return new Source(Occasions.pooled(given), always, MOST_GIVEN, scale);
    }
  }

  /** Embeds a sample of a fold's training rows to find each value's scale. */
  static double[] scale(Fold fold, List<CheckedEncoder> encoders) {
    List<Window> windows =
        fold.panel().windows(Fold.thin(fold.training(), 2 * CheckedEncoder.BATCH));
    return encoders.isEmpty()
        ? new double[0]
        : new NeighbourIndex(new WindowBatch(windows).embed(encoders), windows).scale();
  }

  static Precedents of(Source source, Framing framing, List<CheckedEncoder> encoders) {
    MarketPanel panel = new MarketPanel("", source.stretches(), framing);
    int[] rows = panel.fold(1, source.span(), 0.5, source.mostRows()).training();
    if (rows.length == 0) {
      throw new InputException(
          "the prices hold no window inside the model's universe with a known outcome, which needs %d bars in a row"
              .formatted(framing.lookBack() + framing.horizon()));
    }
    List<Window> windows = panel.windows(rows);
    Embeddings points = new WindowBatch(windows).embed(encoders);
    NeighbourIndex index =
        source.scale().length == 0
            ? new NeighbourIndex(points, windows)
            : new NeighbourIndex(points, windows, source.scale());
    return new Precedents(panel, rows, index);
  }

  /** The nearest windows whose outcomes were known by this time. */
  List<Model.Neighbour> nearest(MarketWindow query, float[] embedding, long knownBy, int count) {
    return index.nearest(embedding, query, count, i -> panel.knownAt(rows[i]) <= knownBy).stream()
        .map(
            near -> {
              int row = rows[near.index()];
              return new Model.Neighbour(
                  panel.symbol(row),
                  panel.time(row),
                  near.distance(),
                  panel.outcomeText(row),
                  panel.actualClose(row) / panel.lastClose(row) - 1);
            })
        .toList();
  }
}
