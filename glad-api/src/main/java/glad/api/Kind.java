package glad.api;

import java.util.Locale;

/** The kinds of component that a provider can supply. Names are unique within a kind. */
public enum Kind {
  READER,
  TARGET,
  ENCODER,
  BACKBONE,
  AUGMENTATION,
  MINER,
  LOSS,
  HEAD,
  FORECASTER,
  EXECUTOR;

  /** The lower-case name that users read and type. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
