package glad.eval.problem;

import glad.eval.cell.Cell;
import glad.eval.fit.Predictions;
import glad.eval.keys.RowFiles;
import glad.eval.panel.Panel;
import glad.eval.result.Csv;
import glad.eval.store.RunFolder;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Writes the CSV files of a run folder. The writers of test rows are called on several threads. */
public record Tables(RunFolder folder, FinishedRun run, RowFiles rowFiles) {
  /** Writes the lines of one test row, which is the cell's prediction {@code i}. */
  public interface RowWriter {
    void write(Csv csv, Cell cell, Predictions predictions, int i, int row);
  }

  /**
   * One row's {@code actual}, which is the same for every cell, and its {@code predicted}, {@code
   * score} and {@code probability}.
   */
  public interface Answer {
    Object[] of(Panel panel, int row, Predictions predictions, int i);
  }

  public void write(String name, String header, Consumer<Csv> rows) {
    folder.write(name, out -> rows.accept(new Csv(out, header)));
  }

  public <T> void write(String name, String header, List<T> items, BiConsumer<Csv, T> rows) {
    write(name, header, csv -> items.forEach(item -> rows.accept(csv, item)));
  }

  /** Streams every finished cell's test rows into one table. */
  public void perRow(String name, String header, RowWriter rows) {
    perRow(name, header, run.finished().toList(), rows);
  }

  /** Streams these cells' test rows into one table. */
  public void perRow(String name, String header, List<Cell> cells, RowWriter rows) {
    rows(
        name,
        header,
        cells,
        (piece, lines) -> {
          Cell cell = piece.cell();
          Predictions predictions = run.result(cell).test();
          for (int i = piece.from(); i < piece.to(); i++) {
            rows.write(lines, cell, predictions, i, cell.fold().testStart() + i);
          }
        });
  }

  public void predictions(Answer answer) {
    Optional<WideTable.Content> content = run.problem().reporting().wide(run.panels());
    if (form() == RowFiles.WIDE && content.isPresent()) {
      new WideTable(run, content.get()).write(new RowTable(folder, form()));
    } else {
      rows(
          "predictions.csv",
          PredictionLines.HEADER,
          run.finished().toList(),
          new PredictionLines(run, answer));
    }
  }

  private void rows(String name, String header, List<Cell> cells, RowTable.PieceWriter writer) {
    new RowTable(folder, form())
        .write(
            name,
            List.of(header.split(",", -1)),
            RowTable.pieces(cells, cell -> RowTable.ROWS / pathLength(cell)),
            writer);
  }

  private RowFiles form() {
    return rowFiles.forLines(
        run.finished().mapToLong(cell -> (long) cell.fold().testSize() * pathLength(cell)).sum());
  }

  private int pathLength(Cell cell) {
    return run.problem().scoring().pathLength(cell.fold().panel());
  }
}
