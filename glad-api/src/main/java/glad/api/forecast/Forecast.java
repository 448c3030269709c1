package glad.api.forecast;

/**
 * The expected bars after one window.
 *
 * @param path finite numbers, laid out as {@link ForecastTask} says
 */
public record Forecast(double[] path) {}
