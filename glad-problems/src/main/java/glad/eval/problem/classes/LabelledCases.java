package glad.eval.problem.classes;

import glad.eval.kind.classes.ClassScores;
import glad.eval.kind.classes.ClassScoring;
import glad.eval.problem.Defaults;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.Problem;
import glad.eval.problem.Tables;
import glad.eval.problem.Views;
import glad.eval.result.StudyKind;
import java.util.List;
import java.util.Optional;

/** Which class each undated case of a benchmark set belongs to. */
public final class LabelledCases extends ClassReporting {
  public static final Problem.Traits TRAITS =
      new Problem.Traits(
          StudyKind.CASES,
          "labelled cases",
          "log loss",
          List.of(ClassScores.ACCURACY, ClassScores.LOG_LOSS, ClassScores.AUC, ClassScores.BRIER),
          List.of(
              "window",
              "target",
              "universe",
              "split",
              "per",
              "stress",
              "chance",
              "worthwhile",
              "costs",
              "interval"),
          Defaults.usual(
              size ->
                  new Defaults.Sized(
                      "[\"raw\", \"shapelets\", \"rdst\", \"minirocket\"]", "[\"ridge\"]", 0)));

  private LabelledCases() {}

  public static Problem problem() {
    ClassScoring scoring = ClassScoring.OF_CASES;
    return new Problem(TRAITS, scoring.learners(), Optional.empty(), scoring, new LabelledCases());
  }

  @Override
  public void write(FinishedRun run, Tables tables, Views views) {
    super.write(run, tables, views);
    views.confusions.addAll(new ClassDiagnostics(run).confusions());
  }
}
