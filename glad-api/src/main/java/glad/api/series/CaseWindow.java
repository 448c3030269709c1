package glad.api.series;

/** One undated case of a labelled benchmark set. */
public final class CaseWindow implements Window {
  private final double[] values;
  private final int channels;

  /** Copies finite {@code values}, which are {@code [length, channels]} flattened. */
  public CaseWindow(double[] values, int channels) {
    if (channels < 1 || values.length == 0 || values.length % channels != 0) {
      throw new IllegalArgumentException(
          values.length + " values do not fill " + channels + " channels");
    }
    this.values = values.clone();
    this.channels = channels;
  }

  @Override
  public int length() {
    return values.length / channels;
  }

  @Override
  public int channels() {
    return channels;
  }

  @Override
  public double[] values() {
    return values.clone();
  }

  @Override
  public boolean overlaps(Window other) {
    return equals(other);
  }
}
