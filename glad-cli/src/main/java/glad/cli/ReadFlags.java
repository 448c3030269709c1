package glad.cli;

import glad.eval.Spec;
import glad.eval.Study;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to read price files; each flag is a key of a study's {@code data}. */
final class ReadFlags {
  private final Map<String, Object> data = new LinkedHashMap<>();

  @Option(
      names = {"--column", "--columns"},
      split = ",",
      paramLabel = "ROLE=NAME",
      description =
          "The header or position of symbol, date, time, open, high, low, close, adjClose, adjFactor, volume or series.")
  Map<String, String> columns = new LinkedHashMap<>();

  @Option(
      names = "--split",
      paramLabel = "[SYMBOL:]DATE=RATIO",
      description = "An unadjusted split: the first date at the new price, and new shares per old.")
  Map<String, Double> splits = new LinkedHashMap<>();

  @Option(
      names = "--real-move",
      paramLabel = "[SYMBOL:]DATE",
      description = "A move that looks like a split or an error and is not.")
  @Nullable List<String> realMoves;

  @Option(names = "--date-format", paramLabel = "PATTERN", description = "Such as dd/MM/yyyy.")
  void dateFormat(String pattern) {
    data.put("dateFormat", pattern);
  }

  @Option(
      names = "--time-zone",
      paramLabel = "ZONE",
      description = "Of times that state none, such as Europe/Paris.")
  void timeZone(String zone) {
    data.put("timeZone", zone);
  }

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "Such as windows-1252; default UTF-8.")
  void encoding(String name) {
    data.put("encoding", name);
  }

  @Option(names = "--decimal", paramLabel = "MARK", description = "The decimal mark: . or ,")
  void decimal(String mark) {
    data.put("decimal", mark);
  }

  @Option(
      names = "--calendar",
      paramLabel = "NAME",
      description = "Of two-digit years: gregorian, roc or buddhist.")
  void calendar(String name) {
    data.put("calendar", name);
  }

  @Option(
      names = "--adj-factor",
      paramLabel = "HOW",
      description = "What a column such as adj_factor does to prices: multiply, divide or none.")
  void adjFactor(String convention) {
    data.put("adjFactor", convention);
  }

  @Option(names = "--no-screen", description = "Keep the bars of halts, and trust adjusted prices.")
  void unscreened(boolean on) {
    data.put("screen", !on);
  }

  @Option(names = "--screen", description = "Screen them, even if a model's study did not.")
  void screened(boolean on) {
    data.put("screen", on);
  }

  @Option(names = "--from", paramLabel = "DATE", description = "The first date to use.")
  void from(String date) {
    data.put("from", date);
  }

  @Option(names = "--to", paramLabel = "DATE", description = "The last date to use.")
  void to(String date) {
    data.put("to", date);
  }

  /** The default study of these files, read as the flags say. */
  Study study(List<Path> prices) {
    Study study = Study.of(prices.toArray(Path[]::new));
    for (Map.Entry<String, Object> entry : data.entrySet()) {
      study = study.withData(entry.getKey(), entry.getValue());
    }
    if (!columns.isEmpty()) {
      study = study.withData("columns", columns);
    }
    if (!splits.isEmpty()) {
      study =
          study.withData(
              "splits",
              splits.entrySet().stream()
                  .map(split -> event(split.getKey()).with("ratio", split.getValue()))
                  .toList());
    }
    return realMoves == null
        ? study
        : study.withData("realMoves", realMoves.stream().map(ReadFlags::event).toList());
  }

  private static Spec event(String text) {
    int colon = text.lastIndexOf(':');
    Spec event = Spec.empty().with("date", text.substring(colon + 1));
    return colon < 0 ? event : event.with("symbol", text.substring(0, colon));
  }
}
