package glad.eval.output;

import glad.eval.panel.Fold;
import glad.eval.panel.Panel;
import glad.eval.problem.Problem;
import glad.eval.result.Csv;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;

/** The rows of each fold, so that a model elsewhere can learn from exactly the same ones. */
public final class RowList {
  private RowList() {}

  /** Writes them as CSV. Outcomes that use a bar from {@code sealedFrom} on are left blank. */
  public static void write(Problem problem, List<Fold> folds, long sealedFrom, Writer out) {
    Csv csv = new Csv(out, "fold,role,symbol,time,outcome");
    for (Fold fold : folds) {
      // Rows that the purge before validation drops are trained on only after tuning.
      String[] roles = new String[fold.training().length];
      Arrays.fill(roles, "refit");
      Arrays.stream(fold.tuning().fit()).forEach(position -> roles[position] = "train");
      Arrays.stream(fold.tuning().held()).forEach(position -> roles[position] = "validation");
      Panel panel = fold.panel();
      for (int i = 0; i < roles.length + fold.testSize(); i++) {
        boolean test = i >= roles.length;
        int row = test ? fold.testStart() + i - roles.length : fold.training()[i];
        boolean sealed = panel.knownAt(row) >= sealedFrom;
        csv.row(
            fold.number(),
            test ? "test" : roles[i],
            panel.symbol(row),
            panel.time(row),
            sealed ? "" : problem.reporting().actual(panel, row));
      }
    }
  }
}
