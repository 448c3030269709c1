package glad.api.series;

/** A completed run of observations: all that a component may know when it makes one decision. */
public sealed interface Window permits MarketWindow, CaseWindow {
  /** The valid steps. Labelled cases may differ in length; market windows never do. */
  int length();

  int channels();

  /**
   * A fresh array of finite values, {@code [length, channels]} flattened, oldest step first. Cases
   * arrive unscaled, so scale them before narrowing to float32.
   */
  double[] values();

  /** Whether the two windows share an observation, which makes one no negative for the other. */
  boolean overlaps(Window other);
}
