package glad.encoders.context;

import glad.api.series.MarketWindow;

/** Some neighbouring columns of {@code context}. Released groups never change their values. */
interface FeatureGroup {
  /** Writes the group's values from index {@code at}, and returns the index after them. */
  int write(MarketWindow window, float[] row, int at);
}
