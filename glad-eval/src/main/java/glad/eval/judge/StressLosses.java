package glad.eval.judge;

import glad.eval.fit.Contender;
import glad.eval.panel.Stress;
import glad.eval.problem.FinishedRun;
import glad.eval.result.Diagnostics;
import java.util.ArrayList;
import java.util.List;

/** What each contender loses on altered test windows. */
public final class StressLosses {
  private StressLosses() {}

  public static List<Diagnostics.StressLoss> of(FinishedRun run) {
    List<Diagnostics.StressLoss> losses = new ArrayList<>();
    for (Contender contender : run.complete()) {
      List<double[]> cells =
          run.cells(contender).stream().map(cell -> run.result(cell).log().stress()).toList();
      int column = 0;
      for (Stress stress : cells.get(0).length == 0 ? new Stress[0] : Stress.values()) {
        int altered = ++column;
        losses.add(
            new Diagnostics.StressLoss(
                contender.name(),
                contender.head(),
                stress.label(),
                cells.stream().mapToDouble(cell -> cell[altered]).average().orElseThrow(),
                cells.stream()
                    .mapToDouble(cell -> cell[altered] - cell[0])
                    .average()
                    .orElseThrow()));
      }
    }
    return losses;
  }
}
