/** Informer, Transformer, the GLAD forecaster and its baselines. */
@org.jspecify.annotations.NullMarked
module glad.forecast {
  requires static org.jspecify;
  requires glad.api;

  opens glad.forecast.attention;
  opens glad.forecast.baseline;
  opens glad.forecast.model;
  opens glad.forecast.scale;

  provides glad.api.Provider with
      glad.forecast.attention.Informer,
      glad.forecast.attention.Transformer,
      glad.forecast.baseline.Cost,
      glad.forecast.baseline.LastValue,
      glad.forecast.baseline.Seasonal,
      glad.forecast.baseline.Autoregression,
      glad.forecast.model.GladProvider;
  provides glad.api.Preset with
      glad.forecast.model.Variant.GladA,
      glad.forecast.model.Variant.GladB,
      glad.forecast.model.Variant.GladC,
      glad.forecast.model.Variant.Paper,
      glad.forecast.model.Variant.PlainInformer,
      glad.forecast.model.Variant.PlainTransformer;
}
