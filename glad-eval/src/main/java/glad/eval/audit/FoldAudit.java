package glad.eval.audit;

import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.api.series.Series;
import glad.api.series.Window;
import glad.eval.AuditReport.Check;
import glad.eval.data.BarEdits;
import glad.eval.data.Fold;
import glad.eval.data.MarketPanel;
import glad.eval.data.Panel;
import glad.eval.design.Design;
import glad.eval.design.Line;
import glad.eval.fit.Answers;
import glad.eval.fit.Batch;
import glad.eval.fit.ComponentFailure;
import glad.eval.fit.Embedder;
import glad.eval.fit.Memo;
import glad.eval.fit.Tuned;
import glad.eval.fit.Tuner;
import glad.eval.fit.Workbench;
import glad.eval.run.Plan;
import glad.eval.score.Metric;
import glad.eval.score.Metrics;
import glad.eval.score.Plausibility;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Refits one fold from scratch on altered data, and checks that the past did not move. */
final class FoldAudit {
  private static final int WINDOWS_ALONE = 24;

  private final Plan plan;
  private final Design design;
  private final Fold fold;
  private final List<Window> windows;
  private final List<Audited> arms = new ArrayList<>();
  private final List<Check> checks = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  /** A line as the unaltered data fitted it. */
  private record Audited(Line line, Tuned.Winner winner, Trace trace) {}

  FoldAudit(Plan plan, Fold fold) {
    this.plan = plan;
    this.design = plan.design();
    this.fold = fold;
    windows = testWindows(fold);
    List<Tuned> tuned = tune(fold, design.lines());
    for (int i = 0; i < tuned.size(); i++) {
      Line line = design.lines().get(i);
      Tuned.Winner winner = tuned.get(i).winner();
      try {
        if (winner == null) {
          record("fit", "", line, "arm \"" + line.name() + "\"", tuned.get(i).failure());
        } else {
          arms.add(
              new Audited(line, winner, Trace.of(design, fold, winner, windows, Embedder.BATCH)));
        }
      } catch (ComponentFailure e) {
        record("fit", "", line, "arm \"" + line.name() + "\"", String.valueOf(e.getMessage()));
      }
    }
  }

  List<Check> checks() {
    return checks;
  }

  List<String> warnings() {
    return warnings;
  }

  /** Rewrites, and then removes, every bar after the cut. */
  void alterFuture(long cut) {
    MarketPanel panel = (MarketPanel) fold.panel();
    int past = (int) windows.stream().filter(w -> ((MarketWindow) w).time(0) <= cut).count();
    String when = panel.scale().format(cut);
    compare(
        "rewrite-future", when, edited(panel, bars -> BarEdits.rewrittenAfter(bars, cut)), past);
    compare(
        "truncate-future", when, edited(panel, bars -> BarEdits.truncatedAfter(bars, cut)), past);
  }

  /** Gives another label to every row that the fold must not learn from. */
  void flipLabels() {
    if (!fold.panel().classes().isEmpty()) {
      Panel flipped = fold.panel().withFlippedLabels(fold);
      compare("flip-labels", "", fold.on(flipped), windows.size());
    }
  }

  /** A batch's later windows hold the outcomes of its earlier ones. */
  void encodeAlone() {
    List<Window> sample = windows.subList(0, Math.min(WINDOWS_ALONE, windows.size()));
    for (Audited arm : arms) {
      judge(
          "batch",
          "",
          arm,
          () -> Trace.of(design, fold, arm.winner(), sample, 1),
          sample.size(),
          "differs alone and in a batch");
    }
  }

  /** Only a column of the user's makes implausible skill a failure: prices may be synthetic. */
  void checkSkill() {
    if (!(fold.panel() instanceof MarketPanel panel)) {
      return;
    }
    int[] rows = Fold.thin(fold.testRows(), Embedder.BATCH);
    int dates = (int) Arrays.stream(rows).mapToLong(panel::decidedAt).distinct().count();
    List<String> columns = Plausibility.userColumns(design);
    for (Audited arm : arms) {
      Metric skill =
          skill(panel, rows, arm.winner().pipeline().predict(new Batch(panel.windows(rows))));
      Optional<String> warning =
          Plausibility.warning(design, arm.line().name(), skill.name(), skill.value(), dates);
      if (columns.isEmpty()) {
        warning.ifPresent(warnings::add);
      } else {
        String suspects = warning.isPresent() ? "columns " + String.join(", ", columns) : "";
        record("plausible-skill", "", arm.line(), suspects, warning.orElse(""));
      }
    }
  }

  private static Metric skill(MarketPanel panel, int[] rows, Answers answers) {
    if (!panel.classes().isEmpty()) {
      int[] labels = Arrays.stream(rows).map(panel::label).toArray();
      return Metrics.auc(
          answers,
          IntStream.range(0, rows.length).toArray(),
          i -> labels[i],
          panel.classes().size());
    }
    double naive =
        Arrays.stream(rows)
            .mapToDouble(row -> Math.pow(panel.actualClose(row) / panel.lastClose(row) - 1, 2))
            .average()
            .orElseThrow();
    return new Metric("mse_ratio", answers.meanLoss(panel, rows) / naive, "");
  }

  private Fold edited(MarketPanel panel, UnaryOperator<Bars> edit) {
    List<Bars> stretches =
        panel.series().stream()
            .map(Series::bars)
            .map(edit)
            .filter(bars -> bars.size() > 0)
            .toList();
    return new MarketPanel(panel.name(), stretches, panel.framing())
        .fold(
            fold.number(), fold.span(), design.requireMarket().split().validation(), design.rows());
  }

  private void compare(String check, String cut, Fold altered, int past) {
    List<Window> alteredWindows = testWindows(altered);
    List<Tuned> tuned = tune(altered, arms.stream().map(Audited::line).toList());
    for (int i = 0; i < arms.size(); i++) {
      Audited arm = arms.get(i);
      Tuned.Winner winner = tuned.get(i).winner();
      if (winner == null) {
        record(check, cut, arm.line(), "arm \"" + arm.line().name() + "\"", tuned.get(i).failure());
      } else {
        judge(
            check,
            cut,
            arm,
            () -> Trace.of(design, altered, winner, alteredWindows, Embedder.BATCH),
            past,
            "changed, though nothing known by then did");
      }
    }
  }

  private void judge(
      String check, String cut, Audited arm, Supplier<Trace> other, int past, String verdict) {
    try {
      Trace.Difference difference = arm.trace().differenceFrom(other.get(), past).orElse(null);
      if (difference == null) {
        record(check, cut, arm.line(), "", "");
      } else {
        String detail =
            "the %s%s %s"
                .formatted(difference.stage().output(), place(difference.window()), verdict);
        record(check, cut, arm.line(), difference.stage().component(), detail);
      }
    } catch (ComponentFailure e) {
      record(
          check,
          cut,
          arm.line(),
          "arm \"" + arm.line().name() + "\"",
          String.valueOf(e.getMessage()));
    }
  }

  private String place(int window) {
    if (window < 0) {
      return "";
    }
    return windows.get(window) instanceof MarketWindow market
        ? " of %s at %s".formatted(market.symbol(), market.scale().format(market.time(0)))
        : " of test case " + (window + 1);
  }

  private void record(String check, String cut, Line line, String component, String detail) {
    checks.add(
        new Check(
            check,
            fold.panel().name(),
            fold.number(),
            cut,
            line.name(),
            line.head(),
            component,
            detail));
  }

  private List<Tuned> tune(Fold on, List<Line> lines) {
    Workbench bench = new Workbench(plan.catalog(), on, design.seeds().get(0), new Memo());
    return new Tuner(bench, design).tune(lines.stream().map(Line::recipes).toList());
  }

  /** Every window of the test period, labelled or not: a truncated series loses its last labels. */
  private static List<Window> testWindows(Fold fold) {
    if (!(fold.panel() instanceof MarketPanel panel)) {
      return fold.panel().windows(fold.testRows());
    }
    List<MarketWindow> all = new ArrayList<>();
    for (Series series : panel.series()) {
      all.addAll(panel.framing().windows(series, fold.span().testFrom(), fold.span().testTo()));
    }
    all.sort(Comparator.comparingLong(window -> window.time(0)));
    return List.copyOf(all);
  }
}
