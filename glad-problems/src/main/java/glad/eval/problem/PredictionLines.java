package glad.eval.problem;

import glad.eval.cell.Cell;
import glad.eval.fit.Memo;
import glad.eval.fit.Predictions;
import glad.eval.panel.Fold;
import glad.eval.panel.Panel;
import glad.eval.result.Csv;
import java.util.Objects;

/**
 * The lines of {@code predictions.csv}. Most of a line is the same for all the rows of a cell, or
 * for all the cells of a row, and is spelled out once.
 */
final class PredictionLines implements RowTable.PieceWriter {
  static final String HEADER = "arm,head,seed,fold,symbol,time,actual,predicted,score,probability";

  private final FinishedRun run;
  private final Tables.Answer answer;
  private final Memo known = Memo.whileThereIsRoom();

  private record Place(Fold fold, int from) {}

  /** The symbol, time and outcome of a piece's row {@code i}, from {@code starts[i]} on. */
  private record Facts(byte[] bytes, int[] starts) {}

  PredictionLines(FinishedRun run, Tables.Answer answer) {
    this.run = run;
    this.answer = answer;
  }

  @Override
  public void write(RowTable.Piece piece, Csv lines) {
    Cell cell = piece.cell();
    Fold fold = cell.fold();
    Predictions predictions = run.result(cell).test();
    Facts facts =
        known.get(
            new Place(fold, piece.from()), Facts.class, () -> facts(piece, predictions, lines));
    int start = lines.size();
    lines.cell(cell.contender().name(), ',');
    lines.cell(cell.contender().head(), ',');
    lines.cell(cell.seed(), ',');
    lines.cell(fold.number(), ',');
    byte[] lead = lines.cut(start);
    // Many columns hardly change, so where each was last spelled out is kept.
    Object[] above = new Object[4];
    int[] from = new int[above.length];
    int[] to = new int[above.length];
    for (int i = piece.from(); i < piece.to(); i++) {
      Object[] own = answer.of(fold.panel(), fold.testStart() + i, predictions, i);
      int line = i - piece.from();
      lines.add(lead, 0, lead.length);
      lines.add(facts.bytes(), facts.starts()[line], facts.starts()[line + 1]);
      for (int column = 1; column < own.length; column++) {
        if (i > piece.from() && Objects.equals(own[column], above[column])) {
          lines.repeat(from[column], to[column]);
        } else {
          from[column] = lines.size();
          lines.cell(own[column], column + 1 < own.length ? ',' : '\n');
          to[column] = lines.size();
        }
      }
      above = own;
    }
  }

  private Facts facts(RowTable.Piece piece, Predictions predictions, Csv scratch) {
    Fold fold = piece.cell().fold();

    Panel panel = fold.panel();
    int start = scratch.size();
    int[] starts = new int[piece.to() - piece.from() + 1];
    for (int i = piece.from(); i < piece.to(); i++) {
      int row = fold.testStart() + i;
      scratch.cell(panel.symbol(row), ',');
      scratch.cell(panel.time(row), ',');
      scratch.cell(answer.of(panel, row, predictions, i)[0], ',');
      starts[i - piece.from() + 1] = scratch.size() - start;
    }
    return new Facts(scratch.cut(start), starts);
  }
}
