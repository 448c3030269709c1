package glad.tensor;

/** The running mean of a network's weights: those at the start, and those at each update. */
public final class WeightAverage {
  private final Parameters source;
  private final Parameters mean;
  private int count = 1;

  /** Starts from the present weights, so the network must already be built. */
  public WeightAverage(Parameters source) {
    this.source = source;
    this.mean = source.frozenCopy();
  }

  /** Averages the present weights in. */
  public void update() {
    mean.moveTowards(source, count / (count + 1.0));
    count++;
  }

  /** The mean, as a frozen store that later updates change. */
  public Parameters parameters() {
    return mean;
  }
}
