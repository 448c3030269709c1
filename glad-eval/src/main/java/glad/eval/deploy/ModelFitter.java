package glad.eval.deploy;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.api.series.Series;
import glad.api.series.TimeScale;
import glad.eval.data.BarSize;
import glad.eval.data.Dataset;
import glad.eval.design.Design;
import glad.eval.design.TrainingCutoff;
import glad.eval.fit.Calls;
import glad.eval.fit.CellDeadline;
import glad.eval.fit.CheckedEncoder;
import glad.eval.fit.Contender;
import glad.eval.fit.FoldFits;
import glad.eval.fit.Memo;
import glad.eval.fit.Pipeline;
import glad.eval.fit.Tuned;
import glad.eval.fit.Tuner;
import glad.eval.model.FitFailedException;
import glad.eval.model.FitRequest;
import glad.eval.model.Model;
import glad.eval.model.ModelInfo;
import glad.eval.panel.Fold;
import glad.eval.panel.Folds;
import glad.eval.panel.MarketLayout;
import glad.eval.panel.MarketPanel;
import glad.eval.panel.Span;
import glad.eval.plan.OutsideInputs;
import glad.eval.plan.Plan;
import glad.eval.problem.Problem;
import glad.runtime.Catalog;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Tunes and fits one arm exactly as a fold of its study would. */
public record ModelFitter(
    Design design, Dataset data, Catalog catalog, FitRequest request, String version) {
  private static final int ENOUGH_PEERS = 10;

  /**
   * Fits the model.
   *
   * @param notes receives the readers' repairs and the components' warnings
   */
  public Model fit(Consumer<String> notes) {
    if (design.layout() instanceof MarketLayout layout) {
      return fit(design.problem(), layout, notes);
    }
    throw new InputException("a model predicts from prices, and this study holds labelled cases");
  }

  private Model fit(Problem problem, MarketLayout layout, Consumer<String> notes) {
    Contender contender = contender();
    new OutsideInputs(design, catalog).requireNone(contender);
    contender.checkHeads(catalog);
    data.notes().forEach(notes);
    MarketPanel panel = panel(layout, data, notes);
    long[] dates = panel.sharedDates();
    long until =
        request.until() == null ? dates[dates.length - 1] + 1 : TimeScale.toTime(request.until());
    Fold fold = new Folds(layout.rules(), design.rows(), panel).until(until);
    design.check(panel, catalog);
    for (TrainingCutoff hindsight : TrainingCutoff.of(List.of(contender), catalog)) {
      hindsight.refuseModelUntil(Math.min(until, dates[dates.length - 1] + 1));
    }
    long seed = Objects.requireNonNullElse(request.seed(), design.seeds().get(0));
    Calls calls =
        Calls.within(
            new CellDeadline(
                design.seconds(),
                (component, seconds) ->
                    notes.accept(
                        "Still running after %s s, in %s."
                            .formatted(Math.round(seconds), component))));
    FoldFits fits = new FoldFits(catalog, fold, seed, new Memo()).fork(calls);
    fits.fitParts(contender.configs());
    Tuned tuned =
        new Tuner(fits, problem.scoring())
            .tune(List.of(contender.configs()), List.of(calls))
            .get(0);
    Tuned.Winner winner = tuned.winner();
    if (winner == null) {
      throw new FitFailedException("arm \"" + contender.name() + "\": " + tuned.failure());
    }
    winner.pipeline().describe().warnings().forEach(notes);
    int[] training = fold.training();
    long lastKnown = Arrays.stream(training).mapToLong(panel::knownAt).max().orElseThrow();
    List<Bars> history =
        panel.series().stream()
            .map(Series::bars)
            .map(bars -> bars.slice(0, bars.countBefore(lastKnown + 1)))
            .filter(bars -> bars.size() > 0)
            .toList();
    ModelInfo info =
        new ModelInfo(
            ModelInfo.FORMAT,
            version,
            design.name(),
            contender.name(),
            contender.head(),
            seed,
            panel.framing().target().question(),
            panel.framing().window(),
            panel.framing().lookBack(),
            panel.framing().horizon(),
            panel.scale(),
            BarSize.of(history).millis(),
            panel.classes(),
            List.copyOf(history.get(0).extras().keySet()),
            panel.symbols(),
            panel.time(training[0]),
            panel.time(training[training.length - 1]),
            panel.scale().format(lastKnown),
            training.length,
            panel.hash(fold),
            Plan.arithmetic(),
            winner.pipeline().describe().facts());
    List<CheckedEncoder> encoders = winner.pipeline().encoders();
    return new FittedModel(
        info,
        layout.targetJson(),
        problem,
        panel.framing(),
        winner.config(),
        winner.pipeline(),
        Compatibility.of(
            info,
            history,
            !encoders.isEmpty(),
            symbolsNeeded(fold, winner.pipeline()),
            design.data().prices().options().screen()),
        new Precedents.Source(
            request.keepPrices() && !encoders.isEmpty() ? history : List.of(),
            new Span(fold.span().trainFrom(), lastKnown + 1, lastKnown + 1),
            training.length,
            Precedents.scale(fold, encoders)),
        // Fitted on all history, it is about to decide at the last bar, whose outcome nobody knows.
        request.until() == null ? lastKnown : lastKnown + 1,
        ModelFile.files(catalog, layout.targetJson(), winner.config()),
        new Memo());
  }

  /**
   * Enough peers for a mean or a rank, or as many as a usual training date had if that is fewer.
   */
  private static int symbolsNeeded(Fold fold, Pipeline pipeline) {
    if (!pipeline.needsPeers()) {
      return 1;
    }
    int[] counts =
        Arrays.stream(fold.training())
            .map(row -> fold.market().window(row).peerCount())
            .sorted()
            .toArray();
    return Math.min(ENOUGH_PEERS, counts[counts.length / 2]);
  }

  private Contender contender() {
    List<Contender> contenders =
        design.models().stream().filter(l -> l.name().equals(request.arm())).toList();
    if (contenders.isEmpty()) {
      throw unknown(
          "arm", request.arm(), design.models().stream().map(Contender::name).distinct().toList());
    }
    String head = request.head();
    return contenders.stream()
        .filter(
            contender ->
                head == null || contender.head().isEmpty() || contender.head().equals(head))
        .findFirst()
        .orElseThrow(() -> unknown("head", String.valueOf(head), design.heads()));
  }

  private MarketPanel panel(MarketLayout layout, Dataset data, Consumer<String> notes) {
    List<MarketPanel> panels =
        layout.panels(
            data,
            request.until() == null ? Long.MAX_VALUE : TimeScale.toTime(request.until()),
            notes);
    String symbol = request.symbol();
    if (symbol == null && panels.size() == 1) {
      return panels.get(0);
    }
    if (!layout.perSymbol()) {
      throw new InputException(
          "this study pools its symbols into one model, so --symbol has no meaning");
    }
    List<String> names = panels.stream().map(MarketPanel::name).toList();
    if (symbol == null) {
      throw new InputException(
          "this study has a model per symbol; choose one with --symbol: "
              + String.join(", ", names));
    }
    if (!names.contains(symbol)) {
      throw unknown("symbol", symbol, names);
    }
    return panels.get(names.indexOf(symbol));
  }

  private static InputException unknown(String what, String name, List<String> choices) {
    return new InputException(
        "the study has no %s \"%s\"; it has %s".formatted(what, name, String.join(", ", choices)));
  }
}
