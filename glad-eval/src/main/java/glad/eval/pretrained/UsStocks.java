package glad.eval.pretrained;

import glad.api.Kind;
import glad.api.NamedPreset;

/** The encoder that GLAD ships; {@code examples/us-stocks.json} trains it. */
public final class UsStocks extends NamedPreset {
  public UsStocks() {
    super(
        Kind.ENCODER,
        "us-stocks",
        "A global-local ensemble that needs no peers, trained on daily US stocks up to 2014; see docs/results/volatility.md.");
  }

  @Override
  public String json() {
    return "{\"type\": \"pretrained\", \"model\": \"us-stocks\"}";
  }
}
