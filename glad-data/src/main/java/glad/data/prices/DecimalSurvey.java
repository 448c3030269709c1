package glad.data.prices;

import glad.api.ConfigException;
import glad.data.layout.Role;
import glad.data.layout.TableLayout;
import glad.data.text.Cells;
import glad.data.text.DecimalMark;
import glad.data.text.Remedy;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a file's decimal mark from numbers that are valid under only one of the two. */
final class DecimalSurvey {
  private static final int ENOUGH = 50;

  private final @Nullable DecimalMark stated;
  private final BitSet needed = new BitSet();
  private final BitSet prices = new BitSet();
  private final BitSet text = new BitSet();

  /** Votes for the point minus votes for the comma, from needed columns and from the others. */
  private long lead;

  private long otherLead;
  private String doubtful = "";
  private long doubtfulLine;
  private boolean doubtfulPrice;
  private boolean wholePrice;

  DecimalSurvey(TableLayout layout, @Nullable String decimal) {
    if (decimal != null && !decimal.equals(".") && !decimal.equals(",")) {
      throw new ConfigException("decimal", "must be \".\" or \",\", got " + Cells.shown(decimal));
    }
    stated = decimal == null ? null : decimal.equals(".") ? DecimalMark.POINT : DecimalMark.COMMA;
    for (TableLayout.Group group : layout.groups()) {
      group.roles().forEach((role, column) -> (role.isNumber() ? needed : text).set(column));
      group.roles().forEach((role, i) -> prices.set(i, role.isNumber() && role != Role.VOLUME));
      for (int channel : group.channels()) {
        needed.set(channel);
      }
    }
  }

  boolean isCertain() {
    return stated != null || Math.abs(lead) >= ENOUGH;
  }

  void observe(long line, List<String> row) {
    for (int column = 0; column < row.size() && !isCertain(); column++) {
      String cell = text.get(column) ? "" : Cells.at(row, column);
      if (cell.indexOf('.') < 0 && cell.indexOf(',') < 0) {
        wholePrice |= prices.get(column) && DecimalMark.POINT.parse(cell) > 0;
        continue;
      }
      boolean point = !Double.isNaN(DecimalMark.POINT.parse(cell));
      boolean comma = !Double.isNaN(DecimalMark.COMMA.parse(cell));
      int vote = Boolean.compare(point, comma);
      if (!needed.get(column)) {
        otherLead += vote;
        continue;
      }
      lead += vote;
      doubtfulPrice |= point && comma && prices.get(column);
      if (point
          && comma
          && (doubtful.isEmpty() || (doubtful.contains(".") && cell.contains(",")))) {
        doubtful = cell;
        doubtfulLine = line;
      }
    }
  }

  /**
   * The mark, or a refusal if numbers such as 1.234 leave it open.
   *
   * @param presumesPoint whether the file's format implies decimal points
   */
  DecimalMark settle(boolean presumesPoint, Findings findings) {
    if (stated != null) {
      return stated;
    }
    long votes = lead != 0 ? lead : otherLead;
    if (votes != 0 || doubtful.isEmpty()) {
      return votes < 0 ? DecimalMark.COMMA : DecimalMark.POINT;
    }
    // If every price has three digits after a point, both readings give the same returns.
    if (presumesPoint && doubtful.contains(".") && !(doubtfulPrice && wholePrice)) {
      findings.remark(
          "the point in %s is read as a decimal point; if it groups thousands, %s"
              .formatted(Cells.shown(doubtful), Remedy.decimal(DecimalMark.COMMA)));
      return DecimalMark.POINT;
    }
    throw findings.fault(
        doubtfulLine,
        ("%s is ambiguous: it could be %s or %s, and no other number shows the decimal mark. For"
                + " the first, %s; for the second, use \",\".")
            .formatted(
                Cells.shown(doubtful),
                DecimalMark.plain(DecimalMark.POINT.parse(doubtful)),
                DecimalMark.plain(DecimalMark.COMMA.parse(doubtful)),
                Remedy.decimal(DecimalMark.POINT)));
  }
}
