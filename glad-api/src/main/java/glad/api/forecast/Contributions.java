package glad.api.forecast;

/**
 * A close forecast split into parts that add up to it, in price units.
 *
 * @param base the forecast with both branches at their training means
 * @param global the global branch's Shapley value
 * @param local the local branch's Shapley value
 */
public record Contributions(double base, double global, double local) {}
