package glad.eval.deploy;

import glad.api.InputException;
import glad.api.read.Prices;
import glad.api.series.Bars;
import glad.api.target.VolatilityTarget;
import glad.eval.cores.Cores;
import glad.eval.fit.Memo;
import glad.eval.model.Decision;
import glad.eval.model.Matches;
import glad.eval.model.Model;
import glad.eval.model.ModelInfo;
import glad.eval.model.NeighbourQuery;
import glad.eval.model.Scorecard;
import glad.eval.model.SimilarQuery;
import glad.eval.outside.Outside;
import glad.eval.panel.Fold;
import glad.eval.panel.Folds;
import glad.eval.panel.Framing;
import glad.eval.panel.MarketPanel;
import glad.eval.panel.Span;
import glad.eval.result.StudyKind;
import glad.eval.watch.Watch;
import glad.runtime.Catalog;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The contents of a model file, put to work.
 *
 * @param framing with the joined tables, once they are given
 */
record FittedModel(
    ModelContents contents, Framing framing, Catalog catalog, int threads, Memo cache)
    implements Model {
  /**
   * What is held out of given prices, for the units of series and an old file's no-skill forecast.
   */
  private static final double HELD_OUT = 0.15;

  FittedModel(ModelContents contents, Framing framing, Catalog catalog) {
    this(contents, framing, catalog, 1, new Memo());
  }

  @Override
  public ModelInfo info() {
    return contents.info();
  }

  @Override
  public void save(Path file) {
    ModelFile.write(contents, framing.universe(), file);
  }

  @Override
  public StudyKind kind() {
    return contents.kind().kind();
  }

  @Override
  public int symbolsNeeded() {
    return contents.compatibility().peers();
  }

  @Override
  public int barsRead() {
    return occasions().barsRead();
  }

  @Override
  public boolean screened() {
    return contents.compatibility().screened();
  }

  @Override
  public boolean holdsPrices() {
    return !contents.history().stretches().isEmpty();
  }

  @Override
  public List<String> labelColumns() {
    return framing.target().columns();
  }

  @Override
  public boolean givesRisk() {
    return framing.target() instanceof VolatilityTarget && info().format() > 2;
  }

  @Override
  public List<String> units() {
    return contents.kind().answering().units();
  }

  @Override
  public String reading() {
    return contents.reading().keys().toString();
  }

  @Override
  public List<String> tables() {
    return contents.joins().stream().map(StoredJoin::name).toList();
  }

  @Override
  public Model joined(List<Path> files, Prices prices) {
    if (files.isEmpty() && contents.joins().isEmpty()) {
      return this;
    }
    if (prices.stretches().isEmpty()) {
      throw new InputException("tables are joined to prices, and these have no bars");
    }
    Outside tables = StoredJoin.read(contents.joins(), files, prices, contents.reading(), catalog);
    return new FittedModel(contents, framing.with(tables), catalog, threads, new Memo());
  }

  @Override
  public Model withThreads(int count) {
    if (count < 1) {
      throw new InputException("threads must be at least 1, got " + count);
    }
    return new FittedModel(contents, framing, catalog, count, cache);
  }

  @Override
  public void check(Bars bars) {
    contents.compatibility().check(info(), bars);
  }

  @Override
  public <T> void predict(
      List<Bars> stretches, Function<List<Decision>, T> prepare, Consumer<T> use) {
    requireUsable(stretches);
    Cores.using(
        threads,
        () -> occasions().inBatches(stretches, batch -> prepare.apply(decider().all(batch)), use));
  }

  @Override
  public List<Decision> latest(List<Bars> stretches, Predicate<String> symbols) {
    requireUsable(stretches);
    return Cores.calling(threads, () -> decider().latest(occasions().latest(stretches, symbols)));
  }

  @Override
  public <T> void embed(
      List<Bars> stretches, Function<List<Embedding>, T> prepare, Consumer<T> use) {
    requireUsable(stretches);
    Cores.using(threads, () -> embedder().embed(stretches, prepare, use));
  }

  @Override
  public List<Neighbourhood> neighbours(List<Bars> stretches, NeighbourQuery query) {
    requireUsable(stretches);
    return Cores.calling(threads, () -> embedder().neighbours(stretches, query));
  }

  @Override
  public Matches similar(List<Bars> stretches, SimilarQuery query) {
    requireUsable(stretches);
    return Cores.calling(threads, () -> embedder().similar(stretches, query));
  }

  @Override
  public Scorecard score(List<Bars> stretches) {
    requireUsable(stretches);
    requireSymbols(
        (int)
            stretches.stream()
                .filter(bars -> bars.size() > 0)
                .map(Bars::symbol)
                .distinct()
                .count());
    return Cores.calling(
        threads, () -> score(new MarketPanel("", Occasions.pooled(stretches), framing)));
  }

  private Scorecard score(MarketPanel panel) {
    ModelKind kind = contents.kind();
    Watch watch = new Watch(info(), kind.kind(), kind.loss(), kind.scoring(), contents.heldOut());
    Span span =
        new Span(contents.history().span().trainFrom(), contents.firstForecast(), Long.MAX_VALUE);
    Fold fold = panel.fold(1, span, HELD_OUT, info().trainingRows());
    if (fold.testSize() == 0) {
      return watch.blank();
    }
    Fit noSkill = contents.noSkill();
    if ((noSkill == null || kind() == StudyKind.SERIES) && !Folds.isEnough(fold)) {
      throw new InputException(
          "to score this model, give it the prices of its training too, up to %s: they set %s"
              .formatted(
                  info().outcomesTo(),
                  noSkill == null
                      ? "the no-skill forecast, which an older file does not hold"
                      : "the unit of each series"));
    }
    return watch.score(
        fold,
        contents.pipeline(),
        noSkill == null ? Fit.noSkill(fold, kind.learners(), catalog) : noSkill.pipeline());
  }

  private void requireUsable(List<Bars> stretches) {
    if (framing.outside().tables().size() < contents.joins().size()) {
      throw StoredJoin.missing(contents.joins());
    }
    stretches.forEach(this::check);
  }

  private Occasions occasions() {
    return new Occasions(
        framing,
        symbolsNeeded() > 1 || framing.universe().top() > 0,
        contents.pipeline().history());
  }

  private Decider decider() {
    return new Decider(contents, framing, splitsForecasts());
  }

  private Embedder embedder() {
    return new Embedder(contents, framing, occasions(), cache);
  }
}
