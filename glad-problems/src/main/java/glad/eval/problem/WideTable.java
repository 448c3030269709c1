package glad.eval.problem;

import glad.eval.cell.Cell;
import glad.eval.fit.Contender;
import glad.eval.fit.Memo;
import glad.eval.fit.Predictions;
import glad.eval.panel.Fold;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;

/**
 * A large run's predictions: a line for each test row, and a column of float32 numbers for each
 * arm, head and seed.
 */
public record WideTable(FinishedRun run, Content content) {
  public static final String NAME = "predictions_wide.csv";

  /**
   * The one number that stands for a prediction.
   *
   * @param column its name among the {@link Predictions}
   * @param cells from that number, the cells that {@code predictions.csv} would hold, by column
   */
  public record Content(String column, Function<String, Map<String, String>> cells) {
    public static final Content NUMBER =
        new Content(Predictions.PREDICTED, value -> Map.of("predicted", value, "score", "NaN"));
  }

  private record Column(Contender contender, long seed) {}

  private record OfFold(Fold fold) {}

  /** Such as {@code context/ridge/1}. */
  public static String column(Contender contender, long seed) {
    return contender.name()
        + (contender.head().isEmpty() ? "" : "/" + contender.head())
        + "/"
        + seed;
  }

  void write(RowTable table) {
    List<Column> columns =
        run.contenders().stream()
            .flatMap(each -> run.seeds().stream().map(seed -> new Column(each, seed)))
            .toList();
    List<String> header = new ArrayList<>(List.of("fold", "symbol", "time", "actual"));
    columns.forEach(each -> header.add(column(each.contender(), each.seed())));
    // The first seed's cells of any one contender name each fold once, in the order of all others.
    List<Cell> folds = run.cells(run.noSkill()).subList(0, run.folds().size());
    Memo known = Memo.whileThereIsRoom();
    table.write(
        NAME,
        header,
        RowTable.pieces(folds, cell -> RowTable.ROWS),
        (piece, lines) -> {
          Fold fold = piece.cell().fold();
          float[][] values =
              known.get(new OfFold(fold), float[][].class, () -> values(columns, fold));
          for (int i = piece.from(); i < piece.to(); i++) {
            int row = fold.testStart() + i;
            lines.cell(fold.number(), ',');
            lines.cell(fold.panel().symbol(row), ',');
            lines.cell(fold.panel().time(row), ',');
            lines.cell(run.problem().reporting().actual(fold.panel(), row), ',');
            for (int column = 0; column < values.length; column++) {
              lines.number(values[column][i], column + 1 < values.length ? ',' : '\n');
            }
          }
        });
  }

  /** {@code [column][test row]}; NaN where a cell failed. */
  private float[][] values(List<Column> columns, Fold fold) {
    float[][] values = new float[columns.size()][fold.testSize()];
    int position = run.folds().indexOf(fold);
    for (int column = 0; column < values.length; column++) {
      Column own = columns.get(column);
      Cell cell =
          run.cells(own.contender())
              .get(run.seeds().indexOf(own.seed()) * run.folds().size() + position);
      IntToDoubleFunction value =
          run.failed(cell) ? i -> Double.NaN : run.result(cell).test().named(content.column());
      for (int i = 0; i < fold.testSize(); i++) {
        values[column][i] = (float) value.applyAsDouble(i);
      }
    }
    return values;
  }
}
