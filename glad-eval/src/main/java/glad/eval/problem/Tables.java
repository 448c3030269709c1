package glad.eval.problem;

import glad.eval.fit.Predictions;
import glad.eval.panel.Panel;
import glad.eval.result.Csv;
import glad.eval.store.Cell;
import glad.eval.store.RunFolder;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Writes the CSV files of a run folder. */
public record Tables(RunFolder folder, FinishedRun run) {
  /** Writes the lines of one test row, which is the cell's prediction {@code i}. */
  public interface RowWriter {
    void write(Csv csv, Cell cell, Predictions predictions, int i, int row);
  }

  /** One row's {@code actual}, {@code predicted}, {@code score} and {@code probability}. */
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
    write(
        name,
        header,
        run.contenders().stream().flatMap(each -> run.finished(each).stream()).toList(),
        (csv, cell) -> {
          Predictions predictions = run.result(cell).test();
          for (int i = 0; i < predictions.size(); i++) {
            rows.write(csv, cell, predictions, i, cell.fold().testStart() + i);
          }
        });
  }

  public void predictions(Answer answer) {
    perRow(
        "predictions.csv",
        "arm,head,seed,fold,symbol,time,actual,predicted,score,probability",
        (csv, cell, predictions, i, row) -> {
          Panel panel = cell.fold().panel();
          Object[] own = answer.of(panel, row, predictions, i);
          csv.row(
              cell.contender().name(),
              cell.contender().head(),
              cell.seed(),
              cell.fold().number(),
              panel.symbol(row),
              panel.time(row),
              own[0],
              own[1],
              own[2],
              own[3]);
        });
  }
}
