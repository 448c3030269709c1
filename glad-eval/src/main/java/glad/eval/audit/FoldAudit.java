package glad.eval.audit;

import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.api.series.Series;
import glad.api.series.Window;
import glad.eval.data.BarEdits;
import glad.eval.design.Design;
import glad.eval.fit.CheckedEncoder;
import glad.eval.fit.ComponentFailure;
import glad.eval.fit.Contender;
import glad.eval.fit.FoldFits;
import glad.eval.fit.Memo;
import glad.eval.fit.Sample;
import glad.eval.fit.Tuned;
import glad.eval.fit.Tuner;
import glad.eval.fit.WindowBatch;
import glad.eval.judge.Plausibility;
import glad.eval.kind.Score;
import glad.eval.panel.Fold;
import glad.eval.panel.MarketPanel;
import glad.eval.panel.Panel;
import glad.eval.plan.Plan;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Refits one fold from scratch on altered data, and checks that the past did not move. */
public final class FoldAudit {
  private static final int WINDOWS_ALONE = 24;

  private final Plan plan;
  private final Design design;
  private final Fold fold;
  private final List<Window> windows;
  private final List<Audited> arms = new ArrayList<>();

  /** Takes each check; {@code component} is what failed, or empty text. */
  public interface Findings {
    void add(String check, String cut, Contender contender, String component, String detail);
  }

  /** A contender as the unaltered data fitted it. */
  private record Audited(Contender contender, Tuned.Winner winner, Trace trace) {}

  public FoldAudit(Plan plan, Fold fold, Findings findings) {
    this.plan = plan;
    this.design = plan.design();
    this.fold = fold;
    windows = fold.panel().testWindows(fold);
    List<Tuned> tuned = tune(fold, design.models());
    Traces traces = new Traces(design, fold, winners(tuned), windows, CheckedEncoder.BATCH);
    for (int i = 0; i < tuned.size(); i++) {
      Contender contender = design.models().get(i);
      Tuned.Winner winner = tuned.get(i).winner();
      try {
        if (winner == null) {
          fail(findings, "fit", "", contender, tuned.get(i).failure());
        } else {
          arms.add(new Audited(contender, winner, traces.of(i)));
        }
      } catch (ComponentFailure e) {
        fail(findings, "fit", "", contender, e.getMessage());
      }
    }
  }

  /** Every check, at these cuts. They share nothing that changes, so they may run side by side. */
  public List<Consumer<Findings>> checks(Collection<Long> cuts) {
    List<Consumer<Findings>> checks = new ArrayList<>();
    for (long cut : cuts) {
      checks.add(
          findings -> alterFuture(findings, "rewrite-future", cut, BarEdits::rewrittenAfter));
      checks.add(
          findings -> alterFuture(findings, "truncate-future", cut, BarEdits::truncatedAfter));
    }
    if (!cuts.isEmpty()) {
      checks.add(this::checkPurge);
    }
    checks.add(this::flipLabels);
    checks.add(this::encodeAlone);
    return checks;
  }

  private void alterFuture(
      Findings findings, String check, long cut, BiFunction<Bars, Long, Bars> edit) {
    MarketPanel panel = fold.market();
    int past = (int) windows.stream().filter(w -> ((MarketWindow) w).time(0) <= cut).count();
    compare(
        findings,
        check,
        panel.scale().format(cut),
        edited(panel, bars -> edit.apply(bars, cut)),
        past);
  }

  /** Checks that no encoder learns from a bar of the validation period. */
  private void checkPurge(Findings findings) {
    List<Audited> encoding =
        arms.stream().filter(arm -> !arm.winner().pipeline().encoders().isEmpty()).toList();
    if (encoding.isEmpty()) {
      return;
    }
    long cut = PurgeCheck.cut(fold);
    PurgeCheck check =
        new PurgeCheck(
            plan, fold, altered(fold.market(), bars -> BarEdits.rewrittenAfter(bars, cut)));
    String when = fold.market().scale().format(cut);
    for (Audited arm : encoding) {
      try {
        Optional<String> culprit = check.culprit(arm.winner().pipeline().encoders());
        findings.add(
            "purge",
            when,
            arm.contender(),
            culprit.orElse(""),
            culprit.isEmpty()
                ? ""
                : "its training changed, though only bars of the validation period and later did");
      } catch (ComponentFailure e) {
        fail(findings, "purge", when, arm.contender(), e.getMessage());
      }
    }
  }

  /** Gives another label to every row that the fold must not learn from. */
  private void flipLabels(Findings findings) {
    Panel flipped = fold.panel().withFlippedLabels(fold);
    if (!flipped.equals(fold.panel())) {
      compare(findings, "flip-labels", "", fold.on(flipped), windows.size());
    }
  }

  /** A batch's later windows hold the outcomes of its earlier ones. */
  private void encodeAlone(Findings findings) {
    List<Window> sample = windows.subList(0, Math.min(WINDOWS_ALONE, windows.size()));
    Traces alone = new Traces(design, fold, arms.stream().map(Audited::winner).toList(), sample, 1);
    for (int i = 0; i < arms.size(); i++) {
      judge(findings, "batch", "", i, alone, sample.size(), "differs alone and in a batch");
    }
  }

  /** Implausible skill is no failure, since prices may be synthetic. */
  public List<String> checkSkill() {
    Panel panel = fold.panel();
    List<String> warnings = new ArrayList<>();
    int[] rows = Fold.thin(fold.testRows(), CheckedEncoder.BATCH);
    int dates = panel.dates(rows).length;
    WindowBatch batch = new WindowBatch(panel.windows(rows));
    for (Audited arm : arms) {
      Score skill =
          design
              .problem()
              .scoring()
              .skill(Sample.of(fold, arm.winner().pipeline().predict(batch), rows));
      Plausibility.warning(plan, arm.contender().name(), skill.name(), skill.value(), dates)
          .ifPresent(warnings::add);
    }
    return warnings;
  }

  private Fold edited(MarketPanel panel, UnaryOperator<Bars> edit) {
    return altered(panel, edit)
        .fold(fold.number(), fold.span(), design.layout().validation(), design.rows());
  }

  private static MarketPanel altered(MarketPanel panel, UnaryOperator<Bars> edit) {
    List<Bars> stretches =
        panel.series().stream()
            .map(Series::bars)
            .map(edit)
            .filter(bars -> bars.size() > 0)
            .toList();
    return new MarketPanel(panel.name(), stretches, panel.framing());
  }

  private void compare(Findings findings, String check, String cut, Fold altered, int past) {
    List<Window> all = altered.panel().testWindows(altered);
    // The past is shown in whole batches, with any later windows that those hold.
    int batches = (past + CheckedEncoder.BATCH - 1) / CheckedEncoder.BATCH;
    List<Window> shown = all.subList(0, Math.min(all.size(), batches * CheckedEncoder.BATCH));
    List<Tuned> tuned = tune(altered, arms.stream().map(Audited::contender).toList());
    Traces traces = new Traces(design, altered, winners(tuned), shown, CheckedEncoder.BATCH);
    for (int i = 0; i < arms.size(); i++) {
      if (tuned.get(i).winner() == null) {
        fail(findings, check, cut, arms.get(i).contender(), tuned.get(i).failure());
      } else {
        judge(findings, check, cut, i, traces, past, "changed, though nothing known by then did");
      }
    }
  }

  private void judge(
      Findings findings,
      String check,
      String cut,
      int index,
      Traces others,
      int past,
      String verdict) {
    Audited arm = arms.get(index);
    try {
      Trace.Difference difference = arm.trace().differenceFrom(others.of(index), past).orElse(null);
      if (difference == null) {
        findings.add(check, cut, arm.contender(), "", "");
      } else {
        String detail =
            "the %s%s %s"
                .formatted(difference.stage().output(), place(difference.window()), verdict);
        findings.add(check, cut, arm.contender(), difference.stage().component(), detail);
      }
    } catch (ComponentFailure e) {
      fail(findings, check, cut, arm.contender(), e.getMessage());
    }
  }

  private static void fail(
      Findings findings, String check, String cut, Contender contender, @Nullable String reason) {
    findings.add(check, cut, contender, contender.label(), String.valueOf(reason));
  }

  private String place(int window) {
    if (window < 0) {
      return "";
    }
    return " of " + fold.panel().describe(windows.get(window), window);
  }

  private static List<Tuned.@Nullable Winner> winners(List<Tuned> tuned) {
    return tuned.stream().<Tuned.@Nullable Winner>map(Tuned::winner).toList();
  }

  private List<Tuned> tune(Fold on, List<Contender> contenders) {
    FoldFits fits = new FoldFits(plan.catalog(), on, design.seeds().get(0), new Memo());
    return new Tuner(fits, design.problem().scoring())
        .tune(contenders.stream().map(Contender::configs).toList());
  }
}
