package glad.data.synth;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import glad.api.ConfigException;
import glad.api.InputException;
import glad.api.series.Bars;
import glad.api.series.TimeScale;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A seeded market of weekday bars from 2000-01-03, with clustered volatility and correlated
 * symbols. More bars or symbols extend a market without changing what it had.
 *
 * @param correlation of two symbols' shocks outside motifs, from 0 to 1
 * @param motifStrength from 0 to 1. At 0, log returns are driftless and symmetric, so direction is
 *     unpredictable at every horizon. Otherwise two noisy six-bar motifs with equal sum and
 *     variance cover about half of the bars, and each sets the sign of the next bar with
 *     probability {@code 0.5 + motifStrength / 2}.
 * @param crossStrength from 0 to 1. Above 0, each symbol has those motifs at its own times, and
 *     after each it drifts ahead of the others, or behind them, for five bars, by {@code
 *     crossStrength / 2} volatilities a bar.
 * @param earnings whether volatility is made of the known parts of a {@link TrueVolatility}
 */
public record SyntheticMarket(
    int symbols,
    int bars,
    long seed,
    double correlation,
    double motifStrength,
    double crossStrength,
    boolean earnings) {

  private static final int MOST_SYMBOLS = 10_000;
  private static final int MOST_BARS = 1_000_000;
  private static final LocalDate FIRST_DAY = LocalDate.of(2000, 1, 3);

  public SyntheticMarket {
    requireWithin("symbols", symbols, 1, MOST_SYMBOLS);
    requireWithin("bars", bars, 1, MOST_BARS);
    requireWithin("correlation", correlation, 0, 1);
    requireWithin("motifStrength", motifStrength, 0, 1);
    requireWithin("crossStrength", crossStrength, 0, 1);
  }

  /** A market without earnings. */
  public SyntheticMarket(
      int symbols,
      int bars,
      long seed,
      double correlation,
      double motifStrength,
      double crossStrength) {
    this(symbols, bars, seed, correlation, motifStrength, crossStrength, false);
  }

  /** A market whose motifs, if it has any, start no drift. */
  public SyntheticMarket(
      int symbols, int bars, long seed, double correlation, double motifStrength) {
    this(symbols, bars, seed, correlation, motifStrength, 0);
  }

  /** One stretch for each of the symbols {@code SYN0001}, {@code SYN0002}, and so on. */
  public List<Bars> generate() {
    return stream().toList();
  }

  /** What set the volatility of one symbol, counted from 0, if the market has earnings. */
  public Optional<TrueVolatility> truth(int symbol) {
    long[] seeds = seeds();
    return earnings
        ? Optional.of(
            TrueVolatility.of(bars, seeds[0], seeds[1 + Objects.checkIndex(symbol, symbols)]))
        : Optional.empty();
  }

  private long[] seeds() {
    return new SplittableRandom(seed).longs(symbols + 1L).toArray();
  }

  /**
   * Writes one Yahoo-style CSV file per symbol, which reads back exactly as {@link #generate}. With
   * earnings, three further columns hold its {@link #truth}.
   *
   * @throws InputException if one of the files exists; nothing is written then
   */
  public List<Path> write(Path folder) throws IOException {
    List<Path> files =
        IntStream.range(0, symbols).mapToObj(i -> folder.resolve(symbol(i) + ".csv")).toList();
    for (Path file : files) {
      if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        throw new InputException(file + " exists already; remove it or choose another folder");
      }
    }
    if (Files.isRegularFile(folder)) {
      throw new InputException(folder + " is a file; name a folder to write the symbols into");
    }
    Files.createDirectories(folder);
    var market = stream().iterator();
    for (int i = 0; i < symbols; i++) {
      write(market.next(), truth(i).orElse(null), files.get(i));
    }
    return files;
  }

  private Stream<Bars> stream() {
    long[] seeds = seeds();
    long[] weekdays =
        Stream.iterate(FIRST_DAY, day -> day.plusDays(isFriday(day) ? 3 : 1))
            .limit(bars)
            .mapToLong(day -> day.toEpochDay() * TimeScale.DAY)
            .toArray();
    Simulation simulation =
        new Simulation(weekdays, seeds[0], correlation, motifStrength, crossStrength);
    return IntStream.range(0, symbols)
        .mapToObj(i -> simulation.run(symbol(i), seeds[i + 1], truth(i).orElse(null)));
  }

  private static void write(Bars bars, @Nullable TrueVolatility truth, Path file)
      throws IOException {
    try (CsvWriter csv =
        CsvWriter.builder()
            .lineDelimiter(LineDelimiter.LF)
            .build(file, StandardOpenOption.CREATE_NEW)) {
      List<String> header =
          new ArrayList<>(List.of("Date", "Open", "High", "Low", "Close", "Adj Close", "Volume"));
      Map<String, double[]> parts = new LinkedHashMap<>();
      if (truth != null) {
        parts.put("true_market", truth.market());
        parts.put("true_stock", truth.stock());
        parts.put("true_earnings", truth.earnings());
      }
      header.addAll(parts.keySet());
      csv.writeRecord(header);
      for (int bar = 0; bar < bars.size(); bar++) {
        String close = text(bars.close()[bar]);
        List<String> cells =
            new ArrayList<>(
                List.of(
                    bars.scale().format(bars.time()[bar]),
                    text(bars.open()[bar]),
                    text(bars.high()[bar]),
                    text(bars.low()[bar]),
                    close,
                    close,
                    Long.toString((long) bars.volume()[bar])));
        for (double[] part : parts.values()) {
          cells.add(BigDecimal.valueOf(Math.round(part[bar] * 1e4), 4).toPlainString());
        }
        csv.writeRecord(cells);
      }
    }
  }

  private static String text(double price) {
    return Simulation.quoted(price).stripTrailingZeros().toPlainString();
  }

  private static String symbol(int index) {
    return String.format(Locale.ROOT, "SYN%04d", index + 1);
  }

  private static boolean isFriday(LocalDate day) {
    return day.getDayOfWeek() == DayOfWeek.FRIDAY;
  }

  private static void requireWithin(String name, Number value, int least, int most) {
    if (!(value.doubleValue() >= least && value.doubleValue() <= most)) {
      throw new ConfigException(name, "must be from " + least + " to " + most + ", got " + value);
    }
  }
}
