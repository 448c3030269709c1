package glad.forecast.model;

import glad.api.train.Batch;
import glad.api.train.Network;
import glad.api.train.Trainable;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Tensor;
import java.util.List;
import java.util.function.UnaryOperator;

/** The model's layers on one store of weights. On a frozen store, many threads may run it. */
final class GladNetwork {
  private final Form form;
  private final Blueprint plan;
  private final Parameters encoder;
  private final Network backbone;
  private final List<UnaryOperator<Tensor>> branches;
  private final Readout readout;

  GladNetwork(Form form, Parameters scope) {
    this.form = form;
    plan = form.plan();
    encoder = scope.scope("encoder");
    backbone = plan.backbone(encoder, form.channels());
    branches = plan.branches().stream().map(branch -> plan.layer(branch, encoder)).toList();
    readout = form.readout(scope);
  }

  /** What the readout gets: each {@link Branch}'s output, or else the backbone's alone. */
  List<Tensor> encode(Batch input, Pass pass) {
    Tensor encoded = backbone.apply(input, pass);
    return branches.isEmpty()
        ? List.of(encoded)
        : branches.stream().map(branch -> branch.apply(encoded)).toList();
  }

  Readout readout() {
    return readout;
  }

  /** The backbone and one branch, as the network that a contrastive loss trains and copies. */
  Trainable trainable(Branch branch) {
    return new Trainable(
        chain(backbone, branches.get(plan.branches().indexOf(branch))),
        encoder,
        copy -> chain(plan.backbone(copy, form.channels()), plan.layer(branch, copy)));
  }

  private static Network chain(Network first, UnaryOperator<Tensor> second) {
    return (batch, pass) -> second.apply(first.apply(batch, pass));
  }
}
