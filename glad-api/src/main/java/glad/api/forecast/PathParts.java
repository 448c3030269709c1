package glad.api.forecast;

/**
 * A whole forecast split into three paths that add up to it, in the data's own units.
 *
 * @param base what neither branch accounts for
 * @param global the global branch's part, such as the trend
 * @param local the local branch's part, such as the cycles around the trend
 */
public record PathParts(double[] base, double[] global, double[] local) {
  /** The parts of one number of the path. */
  public Contributions at(int index) {
    return new Contributions(base[index], global[index], local[index]);
  }
}
