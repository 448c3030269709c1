package glad.forecast.attention;

import glad.api.train.Backbone;
import glad.api.train.Geometry;
import glad.api.train.Network;
import glad.tensor.LayerNorm;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** An embedding, then layers of self-attention and feed-forward, perhaps distilled in between. */
record AttentionBackbone(String name, Sizes sizes, boolean distil) implements Backbone {

  private record Layer(AttentionBlock attention, FeedForward feedForward) {}

  @Override
  public Geometry geometry(int length) {
    sizes.requireLength(length);
    int stride = distil ? 1 << (sizes.layers() - 1) : 1;
    return new Geometry(sizes.width(), stride, Geometry.WHOLE_WINDOW, false, false);
  }

  @Override
  public Network build(Parameters scope, int channels, int length) {
    Embedding embedding = new Embedding(scope.scope("embedding"), sizes, channels, length);
    List<Layer> layers = new ArrayList<>();
    List<Distiller> distillers = new ArrayList<>();
    for (int index = 0; index < sizes.layers(); index++) {
      Parameters own = scope.scope("layer" + index);
      layers.add(
          new Layer(
              new AttentionBlock(own.scope("attention"), sizes),
              new FeedForward(own.scope("feedForward"), sizes)));
      if (distil && index < sizes.layers() - 1) {
        distillers.add(new Distiller(own.scope("distil"), sizes.width()));
      }
    }
    LayerNorm norm = new LayerNorm(scope.scope("norm"), sizes.width());
    return (batch, pass) -> {
      Tensor x = embedding.apply(batch, pass);
      int[] lengths = batch.lengths();
      for (int index = 0; index < layers.size(); index++) {
        Layer layer = layers.get(index);
        x = layer.feedForward.apply(layer.attention.unmasked(x, lengths, pass), pass);
        if (index < distillers.size()) {
          x = distillers.get(index).apply(x, lengths, pass);
          lengths = Arrays.stream(lengths).map(steps -> (steps + 1) / 2).toArray();
        }
      }
      return norm.apply(x);
    };
  }
}
