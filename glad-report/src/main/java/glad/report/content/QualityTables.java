package glad.report.content;

import glad.eval.result.DataQuality;
import glad.report.content.TextTable.Cell;
import glad.report.content.TextTable.Column;
import java.util.List;
import java.util.Map;

/** What was wrong with the prices, and what was done about it. */
public record QualityTables(DataQuality quality) {
  /** Each action of {@code data_quality.csv} in words. */
  public static final Map<String, String> ACTIONS =
      Map.of(
          "left-out", "left out the symbol or file",
          "cut", "cut the series; no window or outcome spans the cut",
          "restarted", "began a new stretch of windows",
          "dropped", "dropped the rows",
          "not-scored", "neither trained on nor scored the rows",
          "repaired", "repaired the rows",
          "kept", "kept the rows");

  /** One row for each kind of finding and action, the gravest first. */
  public TextTable counts() {
    return new TextTable(
        List.of(
            Column.text("Finding"),
            Column.text("What the run did"),
            Column.number("Symbols", ""),
            Column.number("Rows", ""),
            Column.text("For example")),
        quality.counts().stream()
            .map(
                count ->
                    List.of(
                        Cell.name(count.kind()),
                        Cell.prose(ACTIONS.getOrDefault(count.action(), count.action())),
                        Cell.number(Figures.whole(count.symbols())),
                        Cell.number(
                            count.bars() > 0 ? Figures.whole(count.bars()) : Figures.UNDEFINED),
                        Cell.prose(sentence(count.first()))))
            .toList());
  }

  private static String sentence(DataQuality.Example example) {
    String where = (example.symbol() + " " + example.time()).strip();
    return example.detail().contains(example.symbol())
        ? example.detail()
        : where + ": " + example.detail();
  }

  /** The first findings that left out a symbol or cut its series. */
  public TextTable examples() {
    return new TextTable(
        List.of(
            Column.text("Symbol"), Column.text("Time"), Column.text("Action"), Column.text("Why")),
        quality.examples().stream()
            .map(
                example ->
                    List.of(
                        Cell.name(example.symbol()),
                        Cell.name(example.time()),
                        Cell.name(example.action()),
                        Cell.prose(example.detail())))
            .toList());
  }
}
