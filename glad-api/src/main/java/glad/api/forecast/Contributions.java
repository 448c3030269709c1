package glad.api.forecast;

/**
 * A close forecast split into parts that add up to it, in price units.
 *
 * @param base what neither branch accounts for
 * @param global the global branch's part, such as the trend
 * @param local the local branch's part, such as the cycles around the trend
 */
public record Contributions(double base, double global, double local) {}
