package glad.api.forecast;

import glad.api.Kind;
import glad.api.Provider;

/** Supplies a named {@link Forecaster}, configured by the record {@code C}. */
public interface ForecasterProvider<C extends Record> extends Provider<C, Forecaster> {
  @Override
  default Kind kind() {
    return Kind.FORECASTER;
  }
}
