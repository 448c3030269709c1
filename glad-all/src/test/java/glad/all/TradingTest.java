package glad.all;

import static glad.all.Studies.figures;
import static glad.all.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sign rule earns only what could have been traded. */
class TradingTest {
  private static final LocalDate START = LocalDate.of(2020, 1, 1);

  @TempDir Path folder;

  /** Runs a rule that expects a return to {@code price} on 400 bars, the last 120 being tested. */
  private void run(String header, IntFunction<String> row, double price) throws IOException {
    run(header, row, price, 1);
  }

  private void run(String header, IntFunction<String> row, double price, int horizon)
      throws IOException {
    StringBuilder text = new StringBuilder(header);
    for (int bar = 0; bar < 400; bar++) {
      text.append('\n').append(row.apply(bar));
    }
    Files.writeString(Files.createDirectories(folder.resolve("prices")).resolve("X.csv"), text);
    // A second symbol makes it a panel, which survives a fault in the first.
    Files.write(folder.resolve("prices/Y.csv"), text.toString().lines().limit(60).toList());
    String keys =
        "'target': {'type': 'close', 'horizon': "
            + horizon
            + "}, 'heads': null, 'split': 'holdout', 'budget': {'trials': 1}, 'universe': {'maxStale': 1},"
            + " 'arms': {'a': {'type': 'toward', 'price': "
            + price
            + "}}";
    assertThat(Scripted.GLAD.run(study(folder, keys), folder.resolve("out")).passed()).isTrue();
  }

  private double netValue(String arm) {
    return figures(folder.resolve("out/risk.csv"), "arm", arm, "cost", "0.0").get("net_value");
  }

  /** Filled at its own close, this rule would make 1% on an average bar, and end above 3. */
  @Test
  void theBidAskBounceIsNotEarned() throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    run(
        "Date,Open,High,Low,Close",
        bar -> START.plusDays(bar) + ",100,101,99," + (random.nextBoolean() ? 99 : 101),
        100);
    assertThat(netValue("a")).isCloseTo(1, within(0.011));
  }

  /** At the next close the bounce has already happened, and the rule is on its wrong side. */
  @Test
  void withoutOpensAnOrderFillsAtTheNextClose() throws IOException {
    run("Date,Close", bar -> START.plusDays(bar) + (bar % 2 == 0 ? ",99" : ",101"), 100);
    assertThat(netValue("a"))
        .isCloseTo(Math.pow(99 / 101.0, 60) * Math.pow(97 / 99.0, 59), within(0.002));
  }

  @Test
  void aMissingOpenIsNotTheSignalsOwnClose() throws IOException {
    run(
        "Date,High,Low,Close",
        bar -> START.plusDays(bar) + ",101,99," + (bar % 2 == 0 ? 99 : 101),
        100);
    assertThat(netValue("a")).isLessThan(1);
  }

  private static String stepped(int bar, int daysShut, double factor) {
    double unit = bar < 330 ? 1 : factor;
    return START.plusDays(bar < 330 ? bar : bar + daysShut)
        + ","
        + 100 * unit
        + ","
        + 101 * unit
        + ","
        + 99 * unit
        + ","
        + (bar % 2 == 0 ? 99.5 : 100) * unit
        + ",1000";
  }

  @Test
  void aPositionHeldAcrossAHoleTakesTheMove() throws IOException {
    run("Date,Open,High,Low,Close,Volume", bar -> stepped(bar, 90, 0.2), 1000);
    assertThat(netValue("a")).isCloseTo(0.2, within(1e-9));
    assertThat(netValue("buy-and-hold")).isCloseTo(0.2, within(1e-9));
  }

  /** The last bars before the hole have no outcome, and the three after it make no window. */
  @Test
  void theLastPositionBeforeAHoleTakesTheMoveAtAnyHorizon() throws IOException {
    run("Date,Open,High,Low,Close,Volume", bar -> stepped(bar - 67, 90, 0.2), 1000, 5);
    assertThat(netValue("a")).isCloseTo(0.2, within(1e-9));
  }

  @Test
  void aChangeOfUnitsIsNoMove() throws IOException {
    run("Date,Open,High,Low,Close,Volume", bar -> stepped(bar, 0, 100), 1e6);
    assertThat(netValue("a")).isCloseTo(1, within(1e-9));
  }
}
