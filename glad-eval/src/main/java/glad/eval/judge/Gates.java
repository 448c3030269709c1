package glad.eval.judge;

import glad.api.ConfigException;
import glad.eval.design.Gate;
import glad.eval.fit.Contender;
import glad.eval.plan.Plan;
import glad.eval.problem.FinishedRun;
import glad.eval.result.Increment;
import glad.eval.result.Metric;
import glad.eval.result.RunResults.GateResult;
import glad.eval.result.Summary;
import glad.eval.result.Verdict;
import glad.eval.verdict.Judgement;
import glad.eval.verdict.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Judges a study's gates. A gate fails if it cannot be judged, or if its arm is suspect. */
public final class Gates {
  /** A large run keeps its predictions as float32. */
  private static final double ROUNDING = 1e-6;

  private final Plan plan;
  private final Map<Path, EarlierRun> earlier = new HashMap<>();

  private Gates(Plan plan) {
    this.plan = plan;
  }

  /** Checks the gates and reads earlier runs now, so that a mistake costs no training. */
  public static Gates prepare(Plan plan) {
    Gates gates = new Gates(plan);
    List<String> symbols = plan.panels().stream().flatMap(p -> p.symbols().stream()).toList();
    for (int i = 0; i < plan.design().gates().size(); i++) {
      Gate gate = plan.design().gates().get(i);
      if (!gate.symbol().isEmpty() && !symbols.contains(gate.symbol())) {
        throw new ConfigException(
            "/gates/" + i + "/symbol",
            "\"%s\" is not in the data; the symbols are %s"
                .formatted(gate.symbol(), String.join(", ", symbols)));
      }
      if ((gate.condition() instanceof Gate.Finding || gate.condition() instanceof Gate.Adds)
          && !gate.symbol().isEmpty()
          && plan.panels().stream().anyMatch(panel -> panel.name().isEmpty())) {
        throw new ConfigException(
            "/gates/" + i + "/symbol",
            "pooled symbols share one verdict; remove this, or set \"per\": \"symbol\"");
      }
      if (gate.condition() instanceof Gate.NoRegression regression) {
        gates.earlier.put(
            regression.folder(),
            EarlierRun.open(plan, regression.folder(), "/gates/" + i + "/noRegression"));
      }
    }
    return gates;
  }

  public List<GateResult> judge(FinishedRun run, Scores scores, Judgement judgement) {
    List<GateResult> results = new ArrayList<>();
    for (Gate gate : plan.design().gates()) {
      List<Summary> matrix =
          scores.matrix(gate.symbol().isEmpty() ? List.of() : List.of(gate.symbol()));
      for (Contender contender : plan.design().contenders()) {
        if (gate.arms().contains(contender.name())
            && (contender.head().isEmpty() || gate.heads().contains(contender.head()))) {
          GateResult result =
              gate.condition() instanceof Gate.Adds adds
                  ? judge(adds, contender.name(), gate.symbol(), judgement.increments())
                  : judge(run, gate, contender, matrix, judgement.verdicts());
          results.add(
              judgement.trust().isSuspect(contender.name())
                  ? new GateResult(result.gate(), false, "suspect")
                  : result);
        }
      }
    }
    return results;
  }

  private static GateResult judge(
      Gate.Adds gate, String arm, String symbol, List<Increment> increments) {
    List<String> found =
        increments.stream()
            .filter(
                each ->
                    each.arm().equals(arm) && (symbol.isEmpty() || each.symbol().equals(symbol)))
            .map(each -> each.gain() == null ? Wording.FAILED : each.finding().label())
            .distinct()
            .toList();
    return new GateResult(
        arm
            + (symbol.isEmpty() ? "" : " on " + symbol)
            + ": adds "
            + String.join(" or ", gate.allowed()),
        !found.isEmpty() && gate.allowed().containsAll(found),
        found.isEmpty() ? "no such verdict" : String.join(", ", found));
  }

  private GateResult judge(
      FinishedRun run,
      Gate gate,
      Contender contender,
      List<Summary> matrix,
      List<Verdict> verdicts) {
    String subject =
        contender.name()
            + (contender.head().isEmpty() ? "" : " with " + contender.head())
            + (gate.symbol().isEmpty() ? "" : " on " + gate.symbol())
            + ": ";
    if (gate.condition() instanceof Gate.Finding finding) {
      String against = finding.against(contender.name());
      List<String> found =
          verdicts.stream()
              .filter(v -> v.arm().equals(contender.name()) && v.head().equals(contender.head()))
              .filter(v -> v.baseline().equals(against))
              .filter(v -> gate.symbol().isEmpty() || v.symbol().equals(gate.symbol()))
              .map(v -> v.gain() == null ? Wording.FAILED : v.finding().label())
              .toList();
      return new GateResult(
          subject + String.join(" or ", finding.allowed()) + " against " + against,
          !found.isEmpty() && finding.allowed().containsAll(found),
          found.isEmpty()
              ? "no such verdict"
              : found.stream().distinct().collect(Collectors.joining(", ")));
    }
    List<Summary.Score> now =
        matrix.stream()
            .filter(s -> s.arm().equals(contender.name()) && s.head().equals(contender.head()))
            .filter(s -> s.symbol().equals(gate.symbol()))
            .flatMap(s -> s.scores().stream())
            .toList();
    if (gate.condition() instanceof Gate.Bounds bounds) {
      String range =
          (Double.isFinite(bounds.min()) ? " at least " + bounds.min() : "")
              + (Double.isFinite(bounds.max()) ? " at most " + bounds.max() : "");
      Optional<Double> value = mean(now, bounds.metric());
      return new GateResult(
          subject + bounds.metric() + range,
          value.filter(v -> v >= bounds.min() && v <= bounds.max()).isPresent(),
          text(value));
    }
    Gate.NoRegression regression = (Gate.NoRegression) gate.condition();
    String metric = regression.metric().name();
    String name =
        "%s%s no worse than in %s by more than %s"
            .formatted(subject, metric, regression.folder().getFileName(), regression.tolerance());
    EarlierRun other = Objects.requireNonNull(earlier.get(regression.folder()));
    Optional<Double> after = mean(now, metric);
    if (other.sameRows() || after.isEmpty()) {
      Optional<Double> before =
          mean(Scores.average(other.scores(contender, gate.symbol())), metric);
      return compare(name, regression, after, before, "");
    }
    SharedRows shared = new SharedRows(run, other, contender, gate.symbol());
    Optional<String> objection = shared.objection();
    if (objection.isPresent()) {
      return new GateResult(name, false, objection.get());
    }
    SharedRows.Means means = shared.means(metric);
    return compare(
        name,
        regression,
        Optional.of(means.now()).filter(Double::isFinite),
        Optional.of(means.before()).filter(Double::isFinite),
        ", on the " + shared.count() + " rows that both runs scored");
  }

  private static GateResult compare(
      String name,
      Gate.NoRegression gate,
      Optional<Double> after,
      Optional<Double> before,
      String rows) {
    double sign = gate.metric().direction() == Metric.Direction.HIGHER ? 1 : -1;
    return new GateResult(
        name,
        before.isPresent()
            && after.isPresent()
            && sign * (after.get() - before.get())
                >= -gate.tolerance() - ROUNDING * Math.abs(before.get()),
        text(after) + ", was " + text(before) + rows);
  }

  private static Optional<Double> mean(List<Summary.Score> scores, String metric) {
    return scores.stream()
        .filter(s -> s.metric().equals(metric))
        .map(Summary.Score::mean)
        .findFirst();
  }

  private static String text(Optional<Double> value) {
    return value.map(v -> String.format(Locale.ROOT, "%.5g", v)).orElse("not scored");
  }
}
