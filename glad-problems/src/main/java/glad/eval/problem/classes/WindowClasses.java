package glad.eval.problem.classes;

import glad.api.target.ClassTarget;
import glad.eval.fit.Predictions;
import glad.eval.kind.classes.ClassLabelling;
import glad.eval.kind.classes.ClassPredictions;
import glad.eval.kind.classes.ClassScores;
import glad.eval.kind.classes.ClassScoring;
import glad.eval.model.Decision;
import glad.eval.panel.Panel;
import glad.eval.problem.Defaults;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.Problem;
import glad.eval.problem.Tables;
import glad.eval.problem.Views;
import glad.eval.problem.WideTable;
import glad.eval.result.Csv;
import glad.eval.result.StudyKind;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Which class follows each window of prices. */
public final class WindowClasses extends ClassReporting {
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

  public static final Problem.Traits TRAITS =
      new Problem.Traits(
          StudyKind.CLASSIFICATION,
          "classes",
          "log loss",
          List.of(ClassScores.LOG_LOSS, ClassScores.AUC, ClassScores.BRIER, ClassScores.ACCURACY),
          List.of("costs", "interval"),
          Defaults.usual(
              size ->
                  new Defaults.Sized(ARMS, "[\"logistic\", \"linear-svm\"]", 0.25)
                      .lighterIfLarge(size, FEWER_ARMS, "[\"logistic\"]")));

  private static final double AUC_LIMIT = 0.95;

  private final ClassTarget target;

  private WindowClasses(ClassTarget target) {
    this.target = target;
  }

  public static Problem of(ClassTarget target) {
    ClassScoring scoring = ClassScoring.OF_WINDOWS;
    return new Problem(
        TRAITS,
        scoring.learners(),
        Optional.of(new ClassLabelling(target)),
        scoring,
        new WindowClasses(target));
  }

  @Override
  public List<String> units() {
    return List.of(
        "probability is from 0 to 1: that of the positive class, or among more than two of the predicted one.");
  }

  @Override
  public Decision decision(Decided at, Predictions predictions, int i) {
    ClassPredictions own = new ClassPredictions(predictions);
    return new Decision.Label(
        at.symbol(),
        at.time(),
        at.inTraining(),
        at.outside(),
        at.classes().get(own.predictedClass(i)),
        own.score(i),
        own.probability(i, own.scoredClass(i)),
        IntStream.range(0, own.classes()).mapToObj(label -> own.probability(i, label)).toList());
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

  @Override
  public Optional<WideTable.Content> wide(List<Panel> panels) {
    List<String> classes = panels.get(0).classes();
    if (classes.size() != 2
        || !panels.stream().allMatch(panel -> panel.classes().equals(classes))) {
      return Optional.empty();
    }
    return Optional.of(
        new WideTable.Content(
            ClassPredictions.probabilityOf(1),
            value ->
                Map.of(
                    "probability",
                    value,
                    "score",
                    value,
                    "predicted",
                    Csv.text(classes.get(Double.parseDouble(value) > 0.5 ? 1 : 0)))));
  }
}
