/** Classic candlestick patterns as template distances. */
@org.jspecify.annotations.NullMarked
module glad.candles {
  requires static org.jspecify;
  requires glad.api;

  // Lets the config binder call record constructors.
  opens glad.candles;

  provides glad.api.Provider with
      glad.candles.Candles;
}
