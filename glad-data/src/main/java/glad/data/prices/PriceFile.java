package glad.data.prices;

import glad.api.InputException;
import glad.api.read.Finding;
import glad.api.read.Inspection;
import glad.api.read.Prices;
import glad.api.read.ReadOptions;
import glad.api.read.Table;
import glad.api.series.Bars;
import glad.api.series.TimeScale;
import glad.data.layout.FirstRows;
import glad.data.layout.LayoutFinder;
import glad.data.layout.Role;
import glad.data.layout.TableLayout;
import glad.data.text.DecimalMark;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** One reading of one table: layout, values, timeline, cleaning. */
final class PriceFile {
  private static final int SYMBOLS_SHOWN = 30;
  private static final int EVENTS_NOTED = 5;
  private static final int EVENTS_INSPECTED = 200;

  private final Table table;
  private final ReadOptions options;
  private final Findings findings;
  private final Splits splits;
  private final TableLayout layout;
  private final String notations;
  private final Timeline timeline;
  private final List<Quotes> symbols;

  /** Whether other symbols would carry a study if one of these failed. */
  private final boolean inPanel;

  PriceFile(FirstRows head, ReadOptions options) {
    table = head.table();
    this.options = options;
    findings = new Findings(table);
    splits = new Splits(options);
    layout = LayoutFinder.find(head, options);
    layout.remarks().forEach(findings::remark);
    Loader loader = new Loader(table, layout, options, findings);
    List<Quotes> loaded = loader.load();
    if (loaded.isEmpty()) {
      throw findings.fault("no row has both a date and a close (" + layout.describe() + ")");
    }
    notations = loader.notations();
    timeline = new Timeline(loaded, options, findings);
    inPanel = options.panel() || loaded.size() > 1;
    symbols = survivors(loaded, this::arrange).stream().filter(each -> each.size > 0).toList();
    if (symbols.isEmpty()) {
      findings.remark("no bar lies between \"from\" and \"to\"");
    }
  }

  Prices prices() {
    List<Bars> stretches = clean();
    if (splits.anySuspected() && !inPanel) {
      throw findings.fault(String.join("\n", splits.report()));
    }
    String name = table.file().getFileName() + ": ";
    return new Prices(
        stretches,
        findings.sentences(EVENTS_NOTED).stream().map(name::concat).toList(),
        findings.all(timeline.scale()),
        stamps());
  }

  private Map<String, Set<Long>> stamps() {
    Map<String, Set<Long>> stamps = new HashMap<>();
    for (Quotes quotes : timeline.scale() == TimeScale.DATE ? symbols : List.<Quotes>of()) {
      for (int row = 0; row < quotes.size; row++) {
        if (quotes.instant(row) != quotes.time[row]) {
          stamps
              .computeIfAbsent(quotes.symbol, unused -> new HashSet<>())
              .add(quotes.instant(row) - quotes.time[row]);
        }
      }
    }
    return stamps;
  }

  Inspection inspect() {
    List<String> summary = new ArrayList<>();
    summary.add("columns: " + layout.describe());
    summary.add(notations);
    summary.add("bar size: " + inWords(timeline.barSize()) + ", " + clock());
    symbols.stream().limit(SYMBOLS_SHOWN).map(this::range).forEach(summary::add);
    if (symbols.size() > SYMBOLS_SHOWN) {
      summary.add("and " + (symbols.size() - SYMBOLS_SHOWN) + " more symbols");
    }
    List<String> refusals = new ArrayList<>();
    try {
      clean();
    } catch (InputException refusal) {
      refusals.add("a study would stop: " + refusal.getMessage());
    }
    List<String> repairs = findings.sentences(EVENTS_INSPECTED);
    summary.addAll(repairs.isEmpty() ? List.of("no repairs and no long holes") : repairs);
    summary.addAll(refusals);
    if (splits.anySuspected()) {
      summary.addAll(splits.report());
    } else if (refusals.isEmpty() && !findings.anyEvent()) {
      summary.add("no suspected splits");
    }
    return new Inspection(summary, Rows::new);
  }

  private void arrange(Quotes quotes) {
    int read = quotes.size;
    int conflicting = read == 0 ? 0 : timeline.arrange(quotes);
    quotes.bad.settle(read - conflicting, inPanel, findings);
  }

  private List<Bars> clean() {
    AdjFactor convention = AdjFactor.of(symbols, options.adjFactor(), findings);
    List<Bars> stretches = new ArrayList<>();
    survivors(
        symbols,
        quotes -> {
          Candle candle = new Candle(quotes, timeline, splits, convention, findings, inPanel);
          stretches.addAll(
              new Cleaner(quotes, candle, timeline, splits, options, findings).stretches());
        });
    return stretches;
  }

  /** The symbols that get through a step. The others are left out; if all fail, the file does. */
  private List<Quotes> survivors(List<Quotes> all, Consumer<Quotes> step) {
    List<Quotes> passed = new ArrayList<>();
    List<Finding> failed = new ArrayList<>();
    for (Quotes quotes : all) {
      try {
        step.accept(quotes);
        passed.add(quotes);
      } catch (InputException fault) {
        failed.add(Finding.unreadable(quotes.symbol, String.valueOf(fault.getMessage())));
      }
    }
    if (passed.isEmpty() && !failed.isEmpty()) {
      throw new InputException(failed.get(0).detail());
    }
    failed.forEach(findings::add);
    return passed;
  }

  private String range(Quotes quotes) {
    long[] time = quotes.time;
    TimeScale scale = timeline.scale();
    String longestGap =
        IntStream.range(1, quotes.size)
            .boxed()
            .max(Comparator.comparingLong(row -> time[row] - time[row - 1]))
            .map(
                row ->
                    "; longest gap %s, after %s"
                        .formatted(inWords(time[row] - time[row - 1]), scale.format(time[row - 1])))
            .orElse("");
    return "%s: %s bars from %s to %s%s"
        .formatted(
            quotes.symbol,
            quotes.size,
            scale.format(time[0]),
            scale.format(time[quotes.size - 1]),
            longestGap);
  }

  private String clock() {
    return switch (timeline.scale()) {
      case DATE -> "by the market's date";
      case LOCAL -> "in an unstated time zone";
      case UTC -> "in UTC";
    };
  }

  private static String inWords(long millis) {
    long days = (millis + Timeline.HOUR) / TimeScale.DAY;
    if (days > 0) {
      return days == 1 ? "1 day" : days + " days";
    }
    return Duration.ofMillis(millis).toString().substring(2).toLowerCase(Locale.ROOT);
  }

  /** The rows as texts. A flattened stream's iterator would buffer a whole symbol. */
  private final class Rows implements Iterator<List<String>> {
    private int symbol;
    private int row;

    @Override
    public boolean hasNext() {
      return symbol < symbols.size();
    }

    @Override
    public List<String> next() {
      Quotes quotes = symbols.get(symbol);
      List<String> cells = new ArrayList<>(List.of(quotes.symbol, timeline.written(quotes, row)));
      for (Role role : List.of(Role.OPEN, Role.HIGH, Role.LOW, Role.CLOSE, Role.VOLUME)) {
        cells.add(DecimalMark.plain(quotes.get(role, row)));
      }
      if (++row == quotes.size) {
        symbol++;
        row = 0;
      }
      return cells;
    }
  }
}
