package glad.forecast.model;

import glad.api.forecast.ForecastTask;
import glad.api.train.Batch;
import glad.api.train.Network;
import glad.api.train.Trainable;
import glad.forecast.attention.Decoder;
import glad.tensor.Linear;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Tensor;
import java.util.List;
import java.util.function.UnaryOperator;

/** The model's layers on one store of weights. On a frozen store, many threads may run it. */
final class GladNetwork {
  private final Blueprint plan;
  private final Parameters encoder;
  private final Network backbone;
  private final List<UnaryOperator<Tensor>> branches;
  private final Decoder decoder;
  private final Linear output;

  GladNetwork(Blueprint plan, Parameters scope) {
    this.plan = plan;
    encoder = scope.scope("encoder");
    backbone = plan.backbone(encoder);
    branches = plan.branches().stream().map(branch -> plan.layer(branch, encoder)).toList();
    decoder =
        new Decoder(
            scope.scope("decoder"), plan.decoderSizes(), plan.channels(), plan.promptLength());
    // It starts at zero, so that the untrained network forecasts no change.
    int outputs = plan.task().outputs().size();
    output =
        new Linear(
            scope.filled("output.weight", 0, plan.geometry().width(), outputs),
            scope.filled("output.bias", 0, outputs));
  }

  /** The decoder's memory in parts: each {@link Branch}'s output, or else the backbone's alone. */
  List<Tensor> encode(Batch input, Pass pass) {
    Tensor encoded = backbone.apply(input, pass);
    return branches.isEmpty()
        ? List.of(encoded)
        : branches.stream().map(branch -> branch.apply(encoded)).toList();
  }

  /** Scaled paths, [batch, {@link ForecastTask#pathLength}]. */
  Tensor decode(Batch prompt, List<Tensor> memory, Pass pass) {
    Tensor steps = decoder.apply(prompt, Tensor.concat(2, memory), plan.task().horizon(), pass);
    return output.apply(steps).reshape(prompt.size(), -1);
  }

  /** The backbone and one branch, as the network that a contrastive loss trains and copies. */
  Trainable trainable(Branch branch) {
    return new Trainable(
        chain(backbone, branches.get(plan.branches().indexOf(branch))),
        encoder,
        copy -> chain(plan.backbone(copy), plan.layer(branch, copy)));
  }

  private static Network chain(Network first, UnaryOperator<Tensor> second) {
    return (batch, pass) -> second.apply(first.apply(batch, pass));
  }
}
