package glad.forecast.attention;

import glad.api.train.Batch;
import glad.tensor.LayerNorm;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Tensor;
import java.util.ArrayList;
import java.util.List;

/** Informer's decoder, which yields every step of a forecast in one pass. */
public final class Decoder {
  private final Embedding embedding;
  private final List<Layer> layers = new ArrayList<>();
  private final LayerNorm norm;

  private record Layer(AttentionBlock self, AttentionBlock cross, FeedForward feedForward) {}

  /** Declares a decoder for prompts of {@code length} steps. */
  public Decoder(Parameters scope, Sizes sizes, int channels, int length) {
    embedding = new Embedding(scope.scope("embedding"), sizes, channels, length);
    for (int index = 0; index < sizes.layers(); index++) {
      Parameters own = scope.scope("layer" + index);
      layers.add(
          new Layer(
              new AttentionBlock(own.scope("self"), sizes),
              new AttentionBlock(own.scope("cross"), sizes),
              new FeedForward(own.scope("feedForward"), sizes)));
    }
    norm = new LayerNorm(scope.scope("norm"), sizes.width());
  }

  /**
   * The vectors of the prompt's last {@code horizon} steps, [batch, horizon, width].
   *
   * @param prompt the last known bars, then one dated row of zeros for each bar to forecast
   * @param memory the encoded window, [batch, steps, width]
   */
  public Tensor apply(Batch prompt, Tensor memory, int horizon, Pass pass) {
    Tensor x = embedding.apply(prompt, pass);
    for (int index = 0; index < layers.size(); index++) {
      Layer layer = layers.get(index);
      x = layer.self.masked(x, pass);
      if (index == layers.size() - 1) {
        // Nothing reads the known bars' steps after the last self-attention.
        x = x.slice(1, prompt.steps() - horizon, prompt.steps());
      }
      x = layer.feedForward.apply(layer.cross.across(x, memory, pass), pass);
    }
    return norm.apply(x);
  }
}
