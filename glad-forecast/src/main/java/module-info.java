/** Informer, Transformer, the GLAD forecaster and its baselines. */
@org.jspecify.annotations.NullMarked
module glad.forecast {
  requires static org.jspecify;
  requires glad.api;

  opens glad.forecast.baseline;
  opens glad.forecast.scale;

  provides glad.api.Provider with
      glad.forecast.baseline.LastValue,
      glad.forecast.baseline.Ridge;
}
