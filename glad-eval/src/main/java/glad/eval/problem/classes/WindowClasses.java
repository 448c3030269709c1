package glad.eval.problem.classes;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.api.series.Outcomes;
import glad.api.target.ClassTarget;
import glad.eval.data.DataSize;
import glad.eval.fit.Intake;
import glad.eval.fit.Link;
import glad.eval.fit.Predictions;
import glad.eval.fit.Residual;
import glad.eval.model.Decision;
import glad.eval.panel.BarLabelling;
import glad.eval.panel.MarketPanel;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.MarketProblem;
import glad.eval.problem.Tables;
import glad.eval.problem.Views;
import glad.eval.result.StudyKind;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Which class follows each window of prices. */
public final class WindowClasses extends Classification implements MarketProblem, BarLabelling {
  public static final Traits TRAITS =
      new Traits(
          StudyKind.CLASSIFICATION,
          "classes",
          "log loss",
          List.of(ClassScores.LOG_LOSS, ClassScores.AUC, ClassScores.BRIER, ClassScores.ACCURACY),
          List.of("costs", "interval"));

  public static final String ARMS =
      """
      {"context": "context", "raw": "raw", "shapelets": "shapelets", "cnn": "contrastive",
       "cnn-triplet": {"type": "contrastive", "backbone": "causal-cnn",
         "augment": ["scale", "jitter"], "miner": "hard",
         "loss": {"type": "triplet", "margin": 0.2}},
       "cnn-untrained": {"type": "contrastive", "steps": 0},
       "fused": {"type": "fused", "of": ["context", "shapelets", "cnn"]}}
      """;

  private static final String FEWER_ARMS =
      """
      {"context": "context", "shapelets": "shapelets", "cnn": "contrastive",
       "fused": {"type": "fused", "of": ["context", "shapelets", "cnn"]}}
      """;

  private static final double AUC_LIMIT = 0.95;

  private final ClassTarget target;

  public WindowClasses(ClassTarget target) {
    super(
        ClassReadout.BY_PROBABILITY,
        List.of(new Residual(ClassReadout.BY_PROBABILITY, new Logits(), false)));
    this.target = target;
  }

  @Override
  public Optional<Intake> intake() {
    return Optional.of(new ClassIntake());
  }

  @Override
  public Traits traits() {
    return TRAITS;
  }

  @Override
  public Defaults defaults(DataSize size) {
    return new Defaults(ARMS, "[\"logistic\", \"linear-svm\"]", 6, 32, 0.25)
        .lighterIfLarge(size, FEWER_ARMS, "[\"logistic\"]");
  }

  @Override
  public Optional<Link> link() {
    return Optional.of(new Logits());
  }

  @Override
  public List<String> columns() {
    return target.columns();
  }

  @Override
  public List<String> classes(List<Bars> stretches) {
    return target.classes(stretches);
  }

  @Override
  public Map<String, double[]> covariates(Bars bars) {
    return target.covariates(bars);
  }

  @Override
  public double[] outcomes(Bars bars, List<String> classes) {
    int[] labels = target.labels(bars, classes);
    if (labels.length != bars.size()
        || Arrays.stream(labels).anyMatch(l -> l < ClassTarget.UNKNOWN || l >= classes.size())) {
      throw new InputException("/target: it did not give one of its classes for each bar");
    }
    return Arrays.stream(labels)
        .mapToDouble(l -> l == ClassTarget.UNKNOWN ? Double.NaN : l)
        .toArray();
  }

  @Override
  public Outcomes outcomes(MarketPanel panel, int[] rows) {
    return Outcomes.ofClasses(
        Arrays.stream(rows).map(panel::label).toArray(), panel.classes().size());
  }

  @Override
  public String text(double outcome, List<String> classes) {
    return classes.get((int) outcome);
  }

  @Override
  public IntFunction<String> groups(MarketPanel panel, int[] rows) {
    return panel::outcomeText;
  }

  @Override
  public double flipped(double outcome, List<String> classes) {
    return (outcome + 1) % classes.size();
  }

  @Override
  public Decision decision(
      MarketWindow window,
      boolean inTraining,
      String outside,
      List<String> classes,
      Predictions predictions,
      int i) {
    ClassPredictions own = new ClassPredictions(predictions);
    return new Decision.Label(
        window.symbol(),
        window.scale().format(window.time(0)),
        inTraining,
        outside,
        classes.get(own.predictedClass(i)),
        own.score(i),
        own.probability(i, own.scoredClass(i)),
        IntStream.range(0, classes.size()).mapToObj(label -> own.probability(i, label)).toList());
  }

  @Override
  public OptionalDouble implausible(String metric, double value, double luck) {
    double limit = target.plausibleAuc().orElse(AUC_LIMIT);
    // On noise, an AUC's standard error is a little over half of the luck.
    return metric.equals(ClassScores.AUC.name())
            && value > limit + Math.min(luck, 0.4) * 2 * (1 - limit)
        ? OptionalDouble.of(limit)
        : OptionalDouble.empty();
  }

  @Override
  public void write(FinishedRun run, Tables tables, Views views) {
    super.write(run, tables, views);
    views.calibration.addAll(new ClassDiagnostics(run).calibration());
  }
}
