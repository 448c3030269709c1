package glad.eval.problem.classes;

import glad.eval.data.DataSize;
import glad.eval.fit.Intake;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.Tables;
import glad.eval.problem.Views;
import glad.eval.result.StudyKind;
import java.util.List;
import java.util.Optional;

/** Which class each undated case of a benchmark set belongs to. */
public final class LabelledCases extends Classification {
  public static final Traits TRAITS =
      new Traits(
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
              "costs",
              "interval"));

  public LabelledCases() {
    super(ClassReadout.BY_MARGIN, List.of());
  }

  @Override
  public Optional<Intake> intake() {
    return Optional.empty();
  }

  @Override
  public Traits traits() {
    return TRAITS;
  }

  @Override
  public Defaults defaults(DataSize size) {
    return new Defaults(
        "[\"raw\", \"shapelets\", \"rdst\", \"minirocket\"]", "[\"ridge\"]", 6, 0, 0);
  }

  @Override
  public void write(FinishedRun run, Tables tables, Views views) {
    super.write(run, tables, views);
    views.confusions.addAll(new ClassDiagnostics(run).confusions());
  }
}
