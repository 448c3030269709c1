package glad.eval;

import glad.api.InputException;
import glad.api.series.TimeScale;
import glad.eval.data.Dataset;
import glad.eval.deploy.Packager;
import glad.eval.design.Design;
import glad.eval.design.TrainingCutoff;
import glad.eval.fit.Calls;
import glad.eval.fit.CellDeadline;
import glad.eval.fit.Contender;
import glad.eval.fit.FoldFits;
import glad.eval.fit.Memo;
import glad.eval.fit.Tuned;
import glad.eval.fit.Tuner;
import glad.eval.model.FitFailedException;
import glad.eval.model.FitRequest;
import glad.eval.model.Model;
import glad.eval.panel.Fold;
import glad.eval.panel.Folds;
import glad.eval.panel.MarketLayout;
import glad.eval.panel.MarketPanel;
import glad.eval.plan.Coverage;
import glad.eval.plan.OutsideInputs;
import glad.eval.plan.Plan;
import glad.eval.problem.Problem;
import glad.runtime.Catalog;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Tunes and fits one arm exactly as a fold of its study would. */
record ModelFitter(
    Design design, Dataset data, Catalog catalog, FitRequest request, String version) {

  /**
   * Fits the model.
   *
   * @param notes receives the readers' repairs and the components' warnings
   */
  Model fit(Consumer<String> notes) {
    if (design.layout() instanceof MarketLayout layout) {
      return fit(design.problem(), layout, notes);
    }
    throw new InputException("a model predicts from prices, and this study holds labelled cases");
  }

  private Model fit(Problem problem, MarketLayout layout, Consumer<String> notes) {
    Contender contender = contender();
    OutsideInputs inputs = new OutsideInputs(design, catalog);
    Dataset joined = inputs.forModel(contender, data);
    contender.checkHeads(catalog);
    data.notes().forEach(notes);
    MarketPanel panel = panel(layout, joined, notes);
    long[] dates = panel.sharedDates();
    long until =
        request.until() == null ? dates[dates.length - 1] + 1 : TimeScale.toTime(request.until());
    Fold fold = new Folds(layout.rules(), design.rows(), panel).until(until);
    new Coverage(design, joined.outside(), List.of(fold)).ofModel().forEach(notes);
    contender.check(panel, catalog);
    for (TrainingCutoff hindsight : inputs.cutoffs(joined.outside(), List.of(contender))) {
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
    Tuner tuner = new Tuner(fits, problem.scoring());
    Tuned.Winner winner = winner(tuner, contender, calls);
    winner.pipeline().describe().warnings().forEach(notes);
    return new Packager(
            version,
            Plan.arithmetic(),
            design.name(),
            problem.forModels(),
            layout.targetJson(),
            design.written().path("data"),
            design.data().prices(),
            request,
            design.worthwhile()::gain,
            catalog)
        .pack(fold, contender, seed, winner, winner(tuner, design.noSkill(), calls));
  }

  private static Tuned.Winner winner(Tuner tuner, Contender contender, Calls calls) {
    Tuned tuned = tuner.tune(List.of(contender.configs()), List.of(calls)).get(0);
    Tuned.Winner winner = tuned.winner();
    if (winner == null) {
      throw new FitFailedException(contender.label() + ": " + tuned.failure());
    }
    return winner;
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
