package glad.eval.deploy;

import glad.api.InputException;
import glad.api.InputFile;
import glad.api.encode.Embeddings;
import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.api.series.TimeScale;
import glad.api.series.Window;
import glad.eval.explain.NeighbourIndex;
import glad.eval.fit.CheckedEncoder;
import glad.eval.fit.Memo;
import glad.eval.fit.Pipeline;
import glad.eval.fit.Predictions;
import glad.eval.fit.TrialConfig;
import glad.eval.fit.WindowBatch;
import glad.eval.model.Decision;
import glad.eval.model.Model;
import glad.eval.model.ModelInfo;
import glad.eval.panel.Fold;
import glad.eval.panel.Framing;
import glad.eval.panel.MarketPanel;
import glad.eval.panel.Span;
import glad.eval.problem.MarketProblem;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/**
 * A pipeline with all that it needs away from its study.
 *
 * @param history the training bars, kept for {@link #neighbours}; none if it has no encoder
 * @param trained from the first training decision to the end (exclusive) of training outcomes
 * @param firstForecast the earliest decision that lies outside the training period
 * @param files those that its components' settings name
 */
record FittedModel(
    ModelInfo info,
    JsonNode target,
    MarketProblem problem,
    Framing framing,
    TrialConfig config,
    Pipeline pipeline,
    List<Bars> history,
    Span trained,
    long firstForecast,
    List<InputFile> files,
    Memo cache)
    implements Model {

  @Override
  public void save(Path file) {
    ModelFile.write(this, file);
  }

  @Override
  public void predict(Bars bars, Consumer<Decision> decisions) {
    forEachBatch(bars, batch -> decide(batch).forEach(decisions));
  }

  @Override
  public Decision latest(Bars bars) {
    return decide(new WindowBatch(List.of(windowAt(bars, bars.size() - 1)))).get(0);
  }

  @Override
  public void embed(Bars bars, Consumer<Embedding> embeddings) {
    List<CheckedEncoder> encoders = encoders();
    forEachBatch(
        bars,
        batch -> {
          Embeddings embedded = batch.embed(encoders);
          for (int i = 0; i < embedded.size(); i++) {
            embeddings.accept(
                new Embedding(bars.symbol(), time(batch.windows().get(i)), embedded.sharedRow(i)));
          }
        });
  }

  private record Index(MarketPanel panel, int[] rows, NeighbourIndex space) {}

  @Override
  public List<Neighbour> neighbours(Bars bars, LocalDateTime time, int count) {
    int bar = Arrays.binarySearch(bars.time(), TimeScale.toTime(time));
    if (bar < 0) {
      throw new InputException(
          bars.symbol() + " has no bar at " + bars.scale().format(TimeScale.toTime(time)));
    }
    MarketWindow query = windowAt(bars, bar);
    float[] embedding = new WindowBatch(List.of(query)).embed(encoders()).sharedRow(0);
    Index index = cache.get("index", Index.class, this::index);
    MarketPanel panel = index.panel();
    return index.space().nearest(embedding, query, count).stream()
        .map(
            near -> {
              int row = index.rows()[near.index()];
              return new Neighbour(
                  panel.symbol(row),
                  panel.time(row),
                  near.distance(),
                  panel.outcomeText(row),
                  panel.actualClose(row) / panel.lastClose(row) - 1);
            })
        .toList();
  }

  private Index index() {
    MarketPanel panel = new MarketPanel("", history, framing);
    Fold fold = panel.fold(1, trained, 0.5, info.trainingRows());
    List<Window> windows = panel.windows(fold.training());
    return new Index(
        panel,
        fold.training(),
        new NeighbourIndex(new WindowBatch(windows).embed(encoders()), windows));
  }

  private List<CheckedEncoder> encoders() {
    if (pipeline.encoders().isEmpty()) {
      throw new InputException(
          "arm \"" + info.arm() + "\" has no encoder, so it gives no embeddings or neighbours");
    }
    return pipeline.encoders();
  }

  private List<Decision> decide(WindowBatch batch) {
    Predictions predictions = pipeline.predict(batch);
    List<Decision> decisions = new ArrayList<>();
    for (int i = 0; i < predictions.size(); i++) {
      MarketWindow window = (MarketWindow) batch.windows().get(i);
      decisions.add(
          problem.decision(window, window.time(0) < firstForecast, info.classes(), predictions, i));
    }
    return decisions;
  }

  private void forEachBatch(Bars bars, Consumer<WindowBatch> action) {
    check(bars);
    List<MarketWindow> windows =
        framing.windows(framing.series(bars), Long.MIN_VALUE, Long.MAX_VALUE);
    for (int first = 0; first < windows.size(); first += CheckedEncoder.BATCH) {
      action.accept(
          new WindowBatch(
              windows.subList(first, Math.min(windows.size(), first + CheckedEncoder.BATCH))));
    }
  }

  private MarketWindow windowAt(Bars bars, int bar) {
    check(bars);
    if (bar + 1 < info.lookBack()) {
      throw new InputException(
          "%s: a decision needs %d bars in a row, and there are %d"
              .formatted(bars.symbol(), info.lookBack(), bar + 1));
    }
    return framing.lastWindow(bars.slice(bar + 1 - info.lookBack(), bar + 1));
  }

  @Override
  public void check(Bars bars) {
    cache
        .get("compatibility", Compatibility.class, () -> Compatibility.of(info, history))
        .check(bars);
  }

  private static String time(Window window) {
    MarketWindow market = (MarketWindow) window;
    return market.scale().format(market.time(0));
  }
}
