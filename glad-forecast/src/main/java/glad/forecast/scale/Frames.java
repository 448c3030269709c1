package glad.forecast.scale;

import glad.api.series.MarketWindow;
import glad.api.state.State;

/** A rule, fitted on training rows, that gives each window its {@link Frame}. */
interface Frames {
  Frame of(MarketWindow window);

  State state();

  /** Why the window lies outside what the rule was fitted on, or empty text. */
  default String caution(MarketWindow window) {
    return "";
  }
}
