package glad.eval.data;

import glad.api.read.Finding;
import glad.api.read.Finding.Action;
import glad.api.series.Bars;
import glad.api.series.TimeScale;
import glad.eval.result.DataQuality;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** A panel's findings in words. */
record QualityLines(List<Finding> findings) {
  private static final int MOST_NAMED = 3;
  private static final int MOST_INSPECTED = 200;

  /** What was read, in one line. */
  static String contents(int files, List<Bars> stretches) {
    TimeScale scale = stretches.get(0).scale();
    return "files: %s; symbols: %s; bars: %s, in %s stretches from %s to %s"
        .formatted(
            grouped(files),
            grouped(stretches.stream().map(Bars::symbol).distinct().count()),
            grouped(stretches.stream().mapToLong(Bars::size).sum()),
            grouped(stretches.size()),
            scale.format(stretches.stream().mapToLong(bars -> bars.time()[0]).min().orElseThrow()),
            scale.format(
                stretches.stream()
                    .mapToLong(bars -> bars.time()[bars.size() - 1])
                    .max()
                    .orElseThrow()));
  }

  /** A few lines, however many findings there are. */
  List<String> brief() {
    if (findings.isEmpty()) {
      return List.of();
    }
    List<String> lines = new ArrayList<>();
    addFirst(leftOut(), MOST_NAMED, "left out", lines);
    List<Finding> cuts = withAction(Action.CUT);
    if (!cuts.isEmpty()) {
      lines.add(
          ("Stretches cut at a suspected split or another break in the prices: %s%s, the first in %s on %s."
                  + " No window or label spans one; \"splits\" and \"realMoves\" settle them.")
              .formatted(
                  grouped(cuts.size()),
                  in(cuts.stream().map(Finding::symbol).distinct().count()),
                  cuts.get(0).symbol(),
                  cuts.get(0).time()));
    }
    addCounts(lines);
    addFirst(badRows(), MOST_NAMED, "bad rows", lines);
    addFirst(remarks(), MOST_NAMED, "remarks", lines);
    lines.add("A run lists every finding in data_quality.csv; glad inspect shows the gravest.");
    return lines;
  }

  /** The counts, and each finding that is named by its date. */
  List<String> inspected() {
    if (findings.isEmpty()) {
      return List.of("no repairs, no long holes and no suspected splits");
    }
    List<String> lines = new ArrayList<>();
    addCounts(lines);
    addFirst(remarks(), MOST_INSPECTED, "remarks", lines);
    addFirst(leftOut(), MOST_INSPECTED, "left out", lines);
    addFirst(badRows(), MOST_INSPECTED, "bad rows", lines);
    List<Finding> events = new ArrayList<>(withAction(Action.CUT));
    findings.stream()
        .filter(it -> it.action() != Action.CUT && it.kind().startsWith("impossible"))
        .forEach(events::add);
    addFirst(
        events.stream().map(Finding::detail).toList(),
        MOST_INSPECTED,
        "such findings; inspect one file for its own",
        lines);
    return lines;
  }

  private void addCounts(List<String> lines) {
    addCounts("Rows dropped: ", Action.DROPPED, lines);
    addCounts("Bars repaired: ", Action.REPAIRED, lines);
    addCounts("New stretches begun: ", Action.RESTARTED, lines);
  }

  private void addCounts(String title, Action action, List<String> lines) {
    String counts =
        DataQuality.of(withAction(action)).counts().stream()
            .map(count -> count.kind() + " " + grouped(count.bars()) + in(count.symbols()))
            .collect(Collectors.joining(", "));
    if (!counts.isEmpty()) {
      lines.add(title + counts + ".");
    }
  }

  private List<String> leftOut() {
    return withAction(Action.LEFT_OUT).stream()
        .map(it -> "Left out " + it.symbol() + ": " + it.detail().lines().findFirst().orElse(""))
        .toList();
  }

  private List<String> badRows() {
    return findings.stream()
        .filter(it -> it.kind().equals("bad-row"))
        .map(it -> "Dropped: " + it.detail().replaceFirst("(?s)\\. \\p{Lu}.*", "."))
        .toList();
  }

  /** Each remark once, since the files of a folder tend to be alike. */
  private List<String> remarks() {
    Map<String, List<Finding>> alike =
        findings.stream()
            .filter(it -> it.kind().equals("note"))
            .collect(
                Collectors.groupingBy(
                    it -> it.detail().replaceAll("\\d+", ""),
                    LinkedHashMap::new,
                    Collectors.toList()));
    return alike.values().stream()
        .map(
            same ->
                same.get(0).symbol()
                    + (same.size() > 1 ? " and " + (same.size() - 1) + " more: " : ": ")
                    + same.get(0).detail())
        .toList();
  }

  private List<Finding> withAction(Action action) {
    return findings.stream().filter(it -> it.action() == action).toList();
  }

  private static void addFirst(List<String> all, int most, String what, List<String> lines) {
    lines.addAll(all.subList(0, Math.min(most, all.size())));
    if (all.size() > most) {
      lines.add("And " + grouped(all.size() - most) + " more " + what + ".");
    }
  }

  private static String in(long symbols) {
    return " (" + grouped(symbols) + (symbols == 1 ? " symbol)" : " symbols)");
  }

  static String grouped(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }
}
