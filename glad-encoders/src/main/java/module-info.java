/** Encoders that need no gradient training, and the convolutional backbones. */
@org.jspecify.annotations.NullMarked
module glad.encoders {
  requires static org.jspecify;
  requires glad.api;

  // Lets the config binder call record constructors.
  opens glad.encoders.backbone;
  opens glad.encoders.context;
  opens glad.encoders.factors;
  opens glad.encoders.history;
  opens glad.encoders.joined;
  opens glad.encoders.rocket;
  opens glad.encoders.shapelet;
  opens glad.encoders.simple;
  opens glad.encoders.volatility;

  provides glad.api.Provider with
      glad.encoders.simple.Raw,
      glad.encoders.context.Context,
      glad.encoders.volatility.Har,
      glad.encoders.volatility.Ewma,
      glad.encoders.volatility.Garch,
      glad.encoders.factors.Factors,
      glad.encoders.joined.Columns,
      glad.encoders.history.Calendar,
      glad.encoders.history.Lags,
      glad.encoders.history.WeekdayHistory,
      glad.encoders.shapelet.Shapelets,
      glad.encoders.shapelet.Rdst,
      glad.encoders.rocket.MiniRocket,
      glad.encoders.backbone.CausalCnn,
      glad.encoders.backbone.DilatedCnn,
      glad.encoders.backbone.PatchMlp,
      glad.encoders.backbone.TrendSeason;
}
