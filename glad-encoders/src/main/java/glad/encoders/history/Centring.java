package glad.encoders.history;

import glad.api.series.MarketWindow;
import glad.api.state.Description;
import glad.api.state.State;
import glad.encoders.series.ClosingHours;
import glad.encoders.series.MarketEncoder;
import java.util.List;
import java.util.Map;

/** What is taken out of a symbol's weekdays. A fit decides it, and a stored model keeps to that. */
enum Centring {
  MARKET,
  USUAL_LEVELS,
  /** The usual levels too, since a date's mean would hold later closes. */
  HOURS_DIFFER;

  static final String DOC =
      "on a panel of 10 or more symbols that close together, take each date's mean out of the channels";

  private static final String KEY = "centring";

  static Centring fit(boolean peers, List<MarketWindow> windows) {
    if (!peers || !MarketEncoder.havePeers(windows)) {
      return USUAL_LEVELS;
    }
    return switch (ClosingHours.of(windows)) {
      case SAME -> MARKET;
      case DIFFERENT -> HOURS_DIFFER;
      case UNKNOWN -> USUAL_LEVELS;
    };
  }

  static Centring restore(State state) {
    return valueOf(state.text(KEY));
  }

  State state() {
    return State.builder().put(KEY, name()).build();
  }

  Description describe() {
    return new Description(
        Map.of("market taken out", this == MARKET ? "yes" : "no"),
        List.of(),
        List.of(),
        this == HOURS_DIFFER
            ? List.of(ClosingHours.FINDING + " So the market stays in each symbol's weekdays.")
            : List.of());
  }
}
