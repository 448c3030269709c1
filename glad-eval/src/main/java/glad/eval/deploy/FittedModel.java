package glad.eval.deploy;

import glad.api.InputException;
import glad.api.InputFile;
import glad.api.encode.Embeddings;
import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.api.series.TimeScale;
import glad.eval.deploy.Occasions.Occasion;
import glad.eval.fit.CheckedEncoder;
import glad.eval.fit.Memo;
import glad.eval.fit.Pipeline;
import glad.eval.fit.Predictions;
import glad.eval.fit.TrialConfig;
import glad.eval.fit.WindowBatch;
import glad.eval.model.Decision;
import glad.eval.model.Model;
import glad.eval.model.ModelInfo;
import glad.eval.model.NeighbourQuery;
import glad.eval.panel.Framing;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.Problem;
import glad.eval.problem.Reporting;
import glad.eval.result.StudyKind;
import glad.eval.universe.Exclusion;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * A pipeline with all that it needs away from its study.
 *
 * @param history the training bars, if they were kept, and their period
 * @param firstForecast the earliest decision that lies outside the training period
 * @param files those that its components name
 */
record FittedModel(
    ModelInfo info,
    JsonNode target,
    Problem problem,
    Framing framing,
    TrialConfig config,
    Pipeline pipeline,
    Compatibility compatibility,
    Precedents.Source history,
    long firstForecast,
    List<InputFile> files,
    Memo cache)
    implements Model {

  @Override
  public void save(Path file) {
    ModelFile.write(this, file);
  }

  @Override
  public StudyKind kind() {
    return problem.traits().kind();
  }

  @Override
  public int symbolsNeeded() {
    return compatibility.peers();
  }

  @Override
  public int barsRead() {
    return occasions().barsRead();
  }

  @Override
  public boolean screened() {
    return compatibility.screened();
  }

  @Override
  public boolean holdsPrices() {
    return !history.stretches().isEmpty();
  }

  @Override
  public List<String> labelColumns() {
    return framing.target().columns();
  }

  @Override
  public void check(Bars bars) {
    compatibility.check(info, bars);
  }

  @Override
  public void predict(List<Bars> stretches, Consumer<Decision> decisions) {
    if (!splitsForecasts()) {
      forEachBatch(stretches, batch -> decide(batch).forEach(decisions));
      return;
    }
    MarketSplit split = new MarketSplit(decisions);
    forEachBatch(stretches, batch -> decide(batch, split));
    split.finish();
  }

  @Override
  public List<Decision> latest(List<Bars> stretches, Predicate<String> symbols) {
    stretches.forEach(this::check);
    List<Occasion> wanted =
        occasions().latest(stretches).stream()
            .filter(each -> symbols.test(each.window().symbol()))
            .toList();
    if (!splitsForecasts()) {
      return inBatches(wanted).flatMap(batch -> decide(batch).stream()).toList();
    }
    // A symbol that ended early needs the forecasts of its own last date.
    Map<List<String>, Decision> decided = new HashMap<>();
    MarketSplit split =
        new MarketSplit(each -> decided.put(List.of(each.symbol(), each.time()), each));
    for (List<Occasion> ofDate :
        FinishedRun.group(wanted, each -> each.window().time(0)).values()) {
      inBatches(ofDate.get(0).date().get()).forEach(batch -> decide(batch, split));
    }
    split.finish();
    return wanted.stream()
        .map(
            each ->
                Objects.requireNonNull(
                    decided.get(List.of(each.window().symbol(), time(each.window())))))
        .toList();
  }

  private static Stream<List<Occasion>> inBatches(List<Occasion> all) {
    return IntStream.iterate(0, first -> first < all.size(), first -> first + CheckedEncoder.BATCH)
        .mapToObj(first -> all.subList(first, Math.min(all.size(), first + CheckedEncoder.BATCH)));
  }

  private void decide(List<Occasion> batch, MarketSplit split) {
    List<Decision> decisions = decide(batch);
    for (int i = 0; i < batch.size(); i++) {
      split.add(decisions.get(i), batch.get(i).exclusion() == null);
    }
  }

  @Override
  public void embed(List<Bars> stretches, Consumer<Embedding> embeddings) {
    List<CheckedEncoder> encoders = encoders();
    forEachBatch(
        stretches,
        batch -> {
          WindowBatch windows = windows(batch);
          List<String> columns = columnNames(windows);
          Embeddings embedded = windows.embed(encoders);
          for (int i = 0; i < embedded.size(); i++) {
            MarketWindow window = batch.get(i).window();
            embeddings.accept(
                new Embedding(window.symbol(), time(window), embedded.row(i), columns));
          }
        });
  }

  /** A value that has no name, or whose name is taken, goes by its position. */
  private List<String> columnNames(WindowBatch windows) {
    Set<String> names = new LinkedHashSet<>(List.of("symbol", "time"));
    for (CheckedEncoder encoder : encoders()) {
      List<String> own = encoder.fitted().columnNames();
      int width = windows.embed(List.of(encoder)).width();
      for (int i = 0; i < width; i++) {
        String name =
            own.size() == width && !names.contains(own.get(i))
                ? own.get(i)
                : "e" + (names.size() - 2);
        while (!names.add(name)) {
          name += "_";
        }
      }
    }
    return names.stream().skip(2).toList();
  }

  @Override
  public List<Neighbourhood> neighbours(List<Bars> stretches, NeighbourQuery query) {
    List<CheckedEncoder> encoders = encoders();
    stretches.forEach(this::check);
    LocalDateTime time = query.time();
    List<Occasion> occasions =
        time == null
            ? occasions().latest(stretches)
            : occasions().at(stretches, TimeScale.toTime(time));
    if (occasions.isEmpty()) {
      return List.of();
    }
    Precedents precedents =
        holdsPrices()
            ? cache.get(history, Precedents.class, () -> Precedents.of(history, framing, encoders))
            : Precedents.of(history.from(stretches), framing, encoders);
    return occasions.stream()
        .map(Occasion::window)
        .map(
            window ->
                new Neighbourhood(
                    window.symbol(),
                    time(window),
                    precedents.nearest(
                        window, query.later() ? Long.MAX_VALUE : window.time(0), query.count())))
        .toList();
  }

  private Occasions occasions() {
    return new Occasions(
        framing, compatibility.peers() > 1 || framing.universe().top() > 0, pipeline.history());
  }

  private List<CheckedEncoder> encoders() {
    if (pipeline.encoders().isEmpty()) {
      throw new InputException(
          "arm \"" + info.arm() + "\" has no encoder, so it gives no embeddings or neighbours");
    }
    return pipeline.encoders();
  }

  private List<Decision> decide(List<Occasion> batch) {
    Predictions predictions = pipeline.predict(windows(batch));
    List<Decision> decisions = new ArrayList<>();
    for (int i = 0; i < predictions.size(); i++) {
      MarketWindow window = batch.get(i).window();
      Exclusion exclusion = batch.get(i).exclusion();
      String outside = exclusion == null ? compatibility.lack(info, window) : exclusion.label();
      decisions.add(
          problem
              .reporting()
              .decision(
                  new Reporting.Decided(window, window.time(0) < firstForecast, outside, framing),
                  predictions,
                  i));
    }
    return decisions;
  }

  private void forEachBatch(List<Bars> stretches, Consumer<List<Occasion>> action) {
    stretches.forEach(this::check);
    List<Occasion> batch = new ArrayList<>();
    occasions()
        .forEach(
            stretches,
            occasion -> {
              batch.add(occasion);
              if (batch.size() == CheckedEncoder.BATCH) {
                action.accept(batch);
                batch.clear();
              }
            });
    if (!batch.isEmpty()) {
      action.accept(batch);
    }
  }

  private static WindowBatch windows(List<Occasion> batch) {
    return new WindowBatch(batch.stream().map(Occasion::window).toList());
  }

  private static String time(MarketWindow window) {
    return window.scale().format(window.time(0));
  }
}
