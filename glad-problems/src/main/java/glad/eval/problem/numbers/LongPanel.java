package glad.eval.problem.numbers;

import glad.eval.data.DataSize;
import glad.eval.problem.Defaults;
import java.util.List;
import java.util.Optional;

/** The default study of how active trading will be, where there is enough of it to learn from. */
final class LongPanel {
  /** An untrained ensemble would only average more noise, at three times the cost. */
  private static final String ARMS =
      """
      {%s, "lags": "lags", "global-local": "global-local",
       "global-local-untrained": {"type": "global-local", "steps": 0, "ensemble": 1},
       "predictive": "predictive", "predictive-untrained": {"type": "predictive", "steps": 0}}
      """;

  /** With fewer symbols or a shorter history, a network on a long window learns noise. */
  private static final int FEWEST_SYMBOLS = 100;

  private static final int FEWEST_DATES = 2500;

  private LongPanel() {}

  /**
   * Empty unless the panel is long and wide.
   *
   * @param baselines arms that come first, as members of a JSON object
   */
  static Optional<Defaults.Sized> defaults(DataSize size, String baselines) {
    if (size.symbols() < FEWEST_SYMBOLS
        || size.dates() < FEWEST_DATES
        || size.bars() < FEWEST_SYMBOLS * FEWEST_DATES) {
      return Optional.empty();
    }
    // Validation rows are lost to the network, and a tenth of a panel is plenty to tune heads.
    return Optional.of(
        new Defaults.Sized(
            ARMS.formatted(baselines),
            "[\"ridge\"]",
            0.1,
            1,
            List.of(1L),
            "This panel is wide and long, so the defaults are one seed, one fold and one head."));
  }
}
