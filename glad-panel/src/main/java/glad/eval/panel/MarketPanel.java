package glad.eval.panel;

import glad.api.series.Bars;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.Outcomes;
import glad.api.series.Series;
import glad.api.series.TimeScale;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import glad.eval.cores.Cores;
import glad.eval.universe.LeftOut;
import glad.eval.universe.Roster;
import glad.runtime.io.Hashes;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Every window in the universe whose outcome is known, ordered by time and then by symbol. */
public final class MarketPanel implements Timeline {
  private final String name;
  private final Framing framing;
  private final List<Series> series;
  private final List<String> symbols;
  private final int[] symbolOfStretch;
  private final Roster roster;
  private final int[] stretchOf;
  private final int[] barOf;
  private final int[] dateOf;
  private final List<BarHashes> hashes;
  private final double[] outcomes;
  private final Labelling.HorizonEnd horizonEnd;
  private final IntUnaryOperator shown;

  /**
   * Cuts the windows.
   *
   * @param stretches at least one, ordered by symbol
   */
  public MarketPanel(String name, List<Bars> stretches, Framing framing) {
    this.name = name;
    this.framing = framing;
    series = Cores.map(stretches, framing::series);
    hashes = stretches.stream().map(BarHashes::new).toList();
    symbols = stretches.stream().map(Bars::symbol).distinct().toList();
    symbolOfStretch = new int[stretches.size()];
    for (int i = 1; i < symbolOfStretch.length; i++) {
      boolean same = stretches.get(i).symbol().equals(stretches.get(i - 1).symbol());
      symbolOfStretch[i] = symbolOfStretch[i - 1] + (same ? 0 : 1);
    }
    roster = framing.roster(series);

    double[] byEntry = framing.labelling().outcomes(roster, framing);
    int[] entries =
        IntStream.range(0, roster.size()).filter(entry -> !Double.isNaN(byEntry[entry])).toArray();
    horizonEnd = framing.labelling().horizonEnd(roster, framing.horizon());
    stretchOf = Arrays.stream(entries).map(roster::stretch).toArray();
    barOf = Arrays.stream(entries).map(roster::bar).toArray();
    dateOf = roster.datesOf(entries);
    outcomes = Arrays.stream(entries).mapToDouble(entry -> byEntry[entry]).toArray();
    shown = IntUnaryOperator.identity();
  }

  private MarketPanel(MarketPanel other, double[] outcomes, IntUnaryOperator shown) {
    name = other.name;
    framing = other.framing;
    series = other.series;
    symbols = other.symbols;
    symbolOfStretch = other.symbolOfStretch;
    roster = other.roster;
    stretchOf = other.stretchOf;
    barOf = other.barOf;
    dateOf = other.dateOf;
    hashes = other.hashes;
    horizonEnd = other.horizonEnd;
    this.outcomes = outcomes;
    this.shown = shown;
  }

  /** The same rows and outcomes, each with the window of another row of its date. */
  public MarketPanel showing(int[] others) {
    return new MarketPanel(this, outcomes, row -> others[row]);
  }

  @Override
  public int size() {
    return outcomes.length;
  }

  public Framing framing() {
    return framing;
  }

  public List<Series> series() {
    return series;
  }

  /** Every time at which some symbol has a bar, rising. The array is shared. */
  public long[] sharedDates() {
    return roster.sharedDates();
  }

  /** The windows that count, labelled or not. */
  public Roster roster() {
    return roster;
  }

  @Override
  public int horizon() {
    return framing.horizon();
  }

  @Override
  public long[] calendar() {
    return roster.countedDates(framing.labelling().fewestSymbols());
  }

  @Override
  public Optional<int[]> ownValidationRows(Supplier<int[]> all, int most) {
    return framing.labelling().validationRows(this, all, most);
  }

  @Override
  public boolean hasHoles() {
    return series.size() > symbols.size();
  }

  @Override
  public String leftOut() {
    return roster.leftOut().isEmpty()
        ? ""
        : "Rows outside the \"universe\" do not count: " + LeftOut.inWords(roster.leftOut()) + ".";
  }

  @Override
  public TimeScale scale() {
    return series.get(0).bars().scale();
  }

  public Bars bars(int row) {
    return series.get(stretchOf[row]).bars();
  }

  /** The row's last bar within {@link #bars}. */
  public int bar(int row) {
    return barOf[row];
  }

  @Override
  public long decidedAt(int row) {
    return roster.sharedDates()[dateOf[row]];
  }

  @Override
  public long knownAt(int row) {
    return horizonEnd.after(bars(row), barOf[row]);
  }

  /** A field of the bar {@code ahead} bars after the row's decision, up to the horizon. */
  public double value(int row, Field field, int ahead) {
    return bars(row).column(field)[barOf[row] + ahead];
  }

  public double lastClose(int row) {
    return value(row, Field.CLOSE, 0);
  }

  /** The close at the horizon, or the last one before it. */
  public double actualClose(int row) {
    return bars(row).close()[bars(row).countBefore(knownAt(row) + 1) - 1];
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public WindowShape shape() {
    return new WindowShape(
        framing.window(), framing.window(), series.get(0).channelNames(), true, framing.horizon());
  }

  @Override
  public List<String> classes() {
    return framing.classes();
  }

  @Override
  public List<String> symbols() {
    return symbols;
  }

  @Override
  public int symbolOf(int row) {
    return symbolOfStretch[stretchOf[row]];
  }

  @Override
  public MarketWindow window(int row) {
    int source = shown.applyAsInt(row);
    return roster.window(stretchOf[source], barOf[source], dateOf[source]);
  }

  /** The row's window made from other bars, which end at its time; its peers stay as they are. */
  public MarketWindow window(int row, Bars altered) {
    return roster.replaced(stretchOf[row], barOf[row], framing.series(altered));
  }

  @Override
  public double outcome(int row) {
    return outcomes[row];
  }

  @Override
  public Optional<MarketPanel> market() {
    return Optional.of(this);
  }

  @Override
  public String outcomeText(int row) {
    return framing.labelling().text(outcomes[row], classes());
  }

  @Override
  public IntFunction<String> outcomeGroups(int[] rows) {
    return framing.labelling().groups(this, rows);
  }

  @Override
  public double[] covariates(Window window) {
    return ((MarketWindow) window).covariates();
  }

  @Override
  public List<Window> testWindows(Fold fold) {
    return IntStream.range(
            roster.entriesBefore(fold.span().testFrom()),
            roster.entriesBefore(fold.span().testTo()))
        .<Window>mapToObj(roster::window)
        .toList();
  }

  @Override
  public Outcomes outcomes(int[] rows) {
    return dated(framing.labelling().outcomes(this, rows), rows);
  }

  /** Later bars are left out, so that appending prices leaves finished folds as they are. */
  @Override
  public String hashBefore(long time) {
    int rows = rowsBefore(time);
    long lastKnown = rows == 0 ? Long.MIN_VALUE : knownAt(rows - 1);
    List<String> ofStretches =
        Cores.map(
            hashes,
            own ->
                own.ofFirst(
                    Math.max(
                        own.bars().countBefore(time) + framing.horizon(),
                        own.bars().countBefore(lastKnown + 1))));
    return Hashes.sha256(classes() + String.join("", ofStretches));
  }

  @Override
  public MarketPanel withFlippedLabels(Fold fold) {
    double[] flipped = outcomes.clone();
    for (int row = 0; row < flipped.length; row++) {
      if (knownAt(row) >= fold.span().testFrom()) {
        flipped[row] = framing.labelling().flipped(flipped[row], classes());
      }
    }
    return Arrays.equals(flipped, outcomes) ? this : new MarketPanel(this, flipped, shown);
  }

  @Override
  public String describe(Window window, int index) {
    MarketWindow market = (MarketWindow) window;
    return market.symbol() + " at " + scale().format(market.time(0));
  }
}
