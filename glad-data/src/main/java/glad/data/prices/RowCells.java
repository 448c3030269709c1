package glad.data.prices;

import glad.api.InputException;
import glad.data.layout.Role;
import glad.data.layout.TableLayout;
import glad.data.text.Cells;
import glad.data.text.DecimalMark;
import glad.data.text.Remedy;
import glad.data.time.DateColumn;
import java.util.List;

/** Reads the cells of a row, and says what is wrong with one that cannot be read. */
record RowCells(TableLayout layout, Findings findings) {
  /** NaN if the cell is a missing value. */
  double number(long line, List<String> row, int column, DecimalMark mark) {
    double value = mark.parse(row, column);
    return Double.isNaN(value) ? missing(line, row, column, mark) : value;
  }

  private double missing(long line, List<String> row, int column, DecimalMark mark) {
    String cell = Cells.at(row, column);
    if (Cells.isMissing(cell)) {
      return Double.NaN;
    }
    String problem =
        "%s holds %s, which is not a number"
            .formatted(layout.name(column), Cells.shown(text(line, row, column)));
    if (!Double.isNaN(DecimalMark.parseEither(cell))) {
      problem +=
          " with the decimal mark \"%s\" (see \"decimal\", --decimal). Use one mark in the file"
              .formatted(mark.symbol());
    }
    throw findings.fault(line, problem + ". Correct the cell, or leave it empty.");
  }

  String text(long line, List<String> row, int column) {
    String cell = Cells.at(row, column);
    if (Cells.isUndecoded(cell)) {
      throw findings.fault(
          line,
          "%s holds %s, with bytes that are not in the encoding. %s"
              .formatted(layout.name(column), Cells.shown(cell), Remedy.ENCODING));
    }
    return cell;
  }

  /** Refuses a row that lacks a date because it was split wrongly, or heads another table. */
  void refuseIfDamaged(long line, List<String> row) {
    String date = Cells.at(row, layout.column(Role.DATE));
    int closeColumn = layout.column(Role.CLOSE);
    boolean swallowedRows = date.chars().anyMatch(Character::isDigit) && date.lines().count() > 1;
    boolean otherSeparator = date.matches("\\d[^,;\t]{5,}([,;\t]\"?[\\d.]+\"?)+");
    if (swallowedRows || otherSeparator) {
      throw findings.fault(
          line, Cells.shown(date) + " is not split into cells. Check the quotes and separators.");
    }
    String closeName = Cells.at(layout.header(), closeColumn);
    boolean otherHeader =
        !closeName.isEmpty()
            && !Cells.at(row, closeColumn).equals(closeName)
            && row.contains(closeName);
    if (otherHeader) {
      throw findings.fault(
          line, "a second header puts the columns in another order. Keep one table per file.");
    }
  }

  /** Chooses the notation of dates that have all been observed, or refuses them. */
  void settle(DateColumn dates) {
    var doubt = dates.settle();
    if (doubt.isPresent()) {
      throw findings.fault(doubt.get());
    }
  }

  InputException badDate(long line, List<String> row, DateColumn dates) {
    return badDate(line, row, layout.column(Role.DATE), dates);
  }

  InputException badDate(long line, List<String> row, int dateColumn, DateColumn dates) {
    String cell =
        (text(line, row, dateColumn) + " " + Cells.at(row, layout.column(Role.TIME))).strip();
    if (cell.matches("\\d[.,]\\d+[eE]\\+?\\d+")) {
      return findings.fault(
          line,
          Cells.shown(cell)
              + " is a time in scientific notation, to which spreadsheets round long numbers."
              + " Export the file again with all its digits.");
    }
    return findings.fault(
        line,
        "%s in %s is not a date (read as: %s). Correct it, or state the pattern: %s."
            .formatted(
                Cells.shown(cell),
                layout.name(dateColumn),
                dates.description(),
                Remedy.dateFormat("dd/MM/yyyy")));
  }
}
