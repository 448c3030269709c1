package glad.forecast.attention;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.train.Backbone;
import glad.api.train.BackboneProvider;

/** The Transformer's encoder, on Informer's embedding: full attention and no distilling. */
public final class Transformer extends NamedProvider<Transformer.Config>
    implements BackboneProvider<Transformer.Config> {

  /** The settings of {@code transformer}. */
  public record Config(
      @Setting(value = "32", min = 2, max = 1024, doc = Sizes.WIDTH_DOC) int width,
      @Setting(value = "3", min = 1, max = 12, doc = Sizes.LAYERS_DOC) int layers,
      @Setting(value = "8", min = 1, max = 64, doc = Sizes.HEADS_DOC) int heads,
      @Setting(value = "2", min = 1, max = 8, doc = Sizes.EXPANSION_DOC) int expansion,
      @Setting(value = "0.05", min = 0, max = 0.9, doc = Sizes.DROPOUT_DOC) double dropout) {}

  public Transformer() {
    super(
        "transformer",
        Config.class,
        "Full self-attention over the window's values, positions and dates.");
  }

  @Override
  public Backbone create(Config c) {
    Sizes sizes = new Sizes(c.width, c.layers, c.heads, c.expansion, c.dropout, Sizes.FULL);
    return new AttentionBackbone(name(), sizes, false);
  }
}
