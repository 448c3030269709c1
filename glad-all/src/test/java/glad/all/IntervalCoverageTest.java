package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.market;
import static glad.all.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.eval.result.Increment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whether an interval holds the gain that its very model makes on a long, fresh sample. */
@Tag("slow")
class IntervalCoverageTest {
  private static final int PANELS = Integer.getInteger("glad.panels", 20);
  private static final int TESTED_BARS = 4600;
  private static final int ALL_BARS = 50_000;

  /** The test starts after 2,087 bars. With one arm, the interval is one of 90%. */
  private static final String KEYS =
      "'target': 'realised-volatility', 'heads': ['ridge'], 'window': 8, 'arms': ['har', 'raw'], 'baseline': 'har', 'split': {'start': '2008-01-01', 'folds': 1}, 'predictions': 'none'";

  @TempDir Path folder;

  @Test
  void nineIntervalsInTenHoldTheLongRunGain() throws IOException {
    int held = 0;
    for (int panel = 1; panel <= PANELS; panel++) {
      Path own = folder.resolve("panel" + panel);
      Path prices = market(own, 1, ALL_BARS, 70_000 + panel, 0).get(0);
      Increment whole = GLAD.run(study(own, KEYS), own.resolve("long")).increments().get(0);
      Files.write(prices, Files.readAllLines(prices).subList(0, 1 + TESTED_BARS));
      Increment tested = GLAD.run(study(own, KEYS), own.resolve("short")).increments().get(0);

      double fresh =
          (whole.gain() * whole.dates() - tested.gain() * tested.dates())
              / (whole.dates() - tested.dates());
      held += tested.low() <= fresh && fresh <= tested.high() ? 1 : 0;
    }
    System.out.printf("Coverage: %d of %d intervals hold the long-run gain%n", held, PANELS);
    assertThat((double) held).isCloseTo(0.9 * PANELS, within(2.5 * Math.sqrt(0.09 * PANELS)));
  }
}
