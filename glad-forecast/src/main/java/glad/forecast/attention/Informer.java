package glad.forecast.attention;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.train.Backbone;
import glad.api.train.BackboneProvider;

/** Informer's encoder (Zhou et al., 2021): ProbSparse attention and optional distilling. */
public final class Informer extends NamedProvider<Informer.Config>
    implements BackboneProvider<Informer.Config> {

  /** The settings of {@code informer}. */
  public record Config(
      @Setting(value = "32", min = 2, max = 1024, doc = Sizes.WIDTH_DOC) int width,
      @Setting(value = "3", min = 1, max = 12, doc = Sizes.LAYERS_DOC) int layers,
      @Setting(value = "8", min = 1, max = 64, doc = Sizes.HEADS_DOC) int heads,
      @Setting(value = "2", min = 1, max = 8, doc = Sizes.EXPANSION_DOC) int expansion,
      @Setting(value = "0.05", min = 0, max = 0.9, doc = Sizes.DROPOUT_DOC) double dropout,
      @Setting(value = "5", min = 1, max = 16, doc = Sizes.FACTOR_DOC) int factor,
      @Setting(
              value = "false",
              doc = "Whether to halve the steps between layers, as the GLAD paper does.")
          boolean distil) {}

  public Informer() {
    super(
        "informer",
        Config.class,
        "Self-attention in which only the most selective queries attend, for long windows.");
  }

  @Override
  public Backbone create(Config c) {
    Sizes sizes = new Sizes(c.width, c.layers, c.heads, c.expansion, c.dropout, c.factor);
    return new AttentionBackbone(name(), sizes, c.distil);
  }
}
