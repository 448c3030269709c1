package glad.api.series;

import java.util.Locale;

/** The numbers of one bar. */
public enum Field {
  OPEN,
  HIGH,
  LOW,
  CLOSE,
  VOLUME;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
