package glad.contrastive.encode;

import glad.api.train.Backbone;
import glad.api.train.Batch;
import glad.api.train.Geometry;
import glad.api.train.Network;
import glad.tensor.Activation;
import glad.tensor.Linear;
import glad.tensor.Parameters;
import glad.tensor.Pooling;
import glad.tensor.Tensor;
import java.util.ArrayList;
import java.util.List;

/**
 * A backbone whose pooled output joins the side inputs in some dense layers.
 *
 * @param widths of at least one layer
 */
record Joint(Backbone inner, List<Pooling> pooling, int sideWidth, List<Integer> widths)
    implements Backbone {
  @Override
  public String name() {
    return inner.name();
  }

  @Override
  public Geometry geometry(int length) {
    return new Geometry(
        widths.get(widths.size() - 1),
        Geometry.ALL_STEPS,
        Geometry.WHOLE_WINDOW,
        false,
        inner.geometry(length).fixedLength());
  }

  @Override
  public Network build(Parameters scope, int channels, int length) {
    Network network = inner.build(scope.scope("backbone"), channels, length);
    Geometry geometry = inner.geometry(length);
    List<Linear> layers = new ArrayList<>();
    int in = geometry.width() * pooling.size() + sideWidth;
    for (int out : widths) {
      layers.add(new Linear(scope.scope("layer" + layers.size()), in, out));
      in = out;
    }
    return (batch, pass) -> {
      Batch encoded = batch.encoded(network.apply(batch, pass), geometry.stride());
      List<Tensor> parts = new ArrayList<>();
      pooling.forEach(each -> parts.add(each.apply(encoded.values(), encoded.lengths())));
      if (sideWidth > 0) {
        parts.add(batch.side());
      }
      Tensor x = Tensor.concat(1, parts);
      for (Linear layer : layers) {
        x = layer.apply(x, Activation.RELU);
      }
      return x.unsqueeze(1);
    };
  }
}
