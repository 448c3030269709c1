package glad.eval.judge;

import glad.api.ConfigException;
import glad.eval.design.Gate;
import glad.eval.fit.Contender;
import glad.eval.plan.Plan;
import glad.eval.problem.Score;
import glad.eval.result.Csv;
import glad.eval.result.Increment;
import glad.eval.result.Metric;
import glad.eval.result.RunResults.GateResult;
import glad.eval.result.Summary;
import glad.eval.result.Verdict;
import glad.runtime.io.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Judges a study's gates. A gate that cannot be judged fails. */
public final class Gates {
  private final Plan plan;
  private final Map<Path, List<Scores.Row>> earlier = new HashMap<>();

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
        Path scores = regression.folder().resolve("scores.csv");
        if (!Files.isRegularFile(scores)) {
          throw new ConfigException(
              "/gates/" + i + "/noRegression",
              regression.folder() + " is not a finished run folder: it has no scores.csv");
        }
        requireSameTarget(plan, regression.folder(), "/gates/" + i + "/noRegression");
        gates.earlier.computeIfAbsent(regression.folder(), folder -> read(scores));
      }
    }
    return gates;
  }

  /** A setting that only one of the two releases knows is no difference. */
  private static void requireSameTarget(Plan plan, Path folder, String path) {
    Path manifest = folder.resolve("manifest.json");
    if (!Files.isRegularFile(manifest)) {
      return;
    }
    JsonNode before = Json.readOwn(manifest).path("study").path("target");
    JsonNode now = plan.design().resolved().path("target");
    boolean same =
        before.isObject() == now.isObject()
            && before.propertyNames().stream()
                .filter(now::has)
                .allMatch(
                    key -> Json.canonical(before.path(key)).equals(Json.canonical(now.path(key))));
    if (!same) {
      throw new ConfigException(
          path,
          "%s has another target (%s), so its scores cannot be compared"
              .formatted(folder, before.isObject() ? before : "labelled cases"));
    }
  }

  private static List<Scores.Row> read(Path scores) {
    return Csv.read(
        scores,
        cell ->
            new Scores.Row(
                cell.apply("arm"),
                cell.apply("head"),
                Long.parseLong(cell.apply("seed")),
                Integer.parseInt(cell.apply("fold")),
                cell.apply("symbol"),
                Score.of(
                    cell.apply("metric"),
                    cell.apply("value").isEmpty()
                        ? Double.NaN
                        : Double.parseDouble(cell.apply("value")),
                    "")));
  }

  public List<GateResult> judge(Scores scores, List<Verdict> verdicts, List<Increment> increments) {
    List<GateResult> results = new ArrayList<>();
    for (Gate gate : plan.design().gates()) {
      List<Summary> matrix =
          scores.matrix(gate.symbol().isEmpty() ? List.of() : List.of(gate.symbol()));
      for (Contender contender : plan.design().contenders()) {
        if (gate.arms().contains(contender.name())
            && (contender.head().isEmpty() || gate.heads().contains(contender.head()))) {
          results.add(
              gate.condition() instanceof Gate.Adds adds
                  ? judge(adds, contender.name(), gate.symbol(), increments)
                  : judge(gate, contender, matrix, verdicts));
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
            .map(each -> each.gain() == null ? Verdicts.FAILED : each.finding().label())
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
      Gate gate, Contender contender, List<Summary> matrix, List<Verdict> verdicts) {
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
              .map(v -> v.gain() == null ? Verdicts.FAILED : v.finding().label())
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
    List<Scores.Row> rows =
        earlier.getOrDefault(regression.folder(), List.of()).stream()
            .filter(row -> row.arm().equals(Csv.text(contender.name())))
            .filter(row -> row.head().equals(Csv.text(contender.head())))
            .filter(row -> row.symbol().equals(Csv.text(gate.symbol())))
            .toList();
    Optional<Double> before = mean(Scores.average(rows), regression.metric().name());
    Optional<Double> after = mean(now, regression.metric().name());
    double sign = regression.metric().direction() == Metric.Direction.HIGHER ? 1 : -1;
    return new GateResult(
        "%s%s no worse than in %s by more than %s"
            .formatted(
                subject,
                regression.metric().name(),
                regression.folder().getFileName(),
                regression.tolerance()),
        before.isPresent()
            && after.isPresent()
            && sign * (after.get() - before.get()) >= -regression.tolerance(),
        text(after) + ", was " + text(before));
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
