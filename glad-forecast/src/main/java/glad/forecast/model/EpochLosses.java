package glad.forecast.model;

import glad.api.state.Description;
import glad.api.state.Description.Curve;
import glad.api.train.Augmentation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The losses of a fit, epoch by epoch, and which epoch was best. Epoch 0 is before training. */
final class EpochLosses {
  private static final int MOST_POINTS = 200;

  private record Entry(int steps, double[] losses, double tailError) {}

  private final List<Entry> entries = new ArrayList<>();
  private int chosen;

  EpochLosses(double untrainedError) {
    entries.add(new Entry(0, new double[0], untrainedError));
  }

  /** Records an epoch, and says whether it is the best so far. */
  boolean add(Trainer.Epoch epoch, double tailError) {
    entries.add(new Entry(epoch.steps(), epoch.losses(), tailError));
    if (tailError < entries.get(chosen).tailError) {
      chosen = epochs();
    }
    return chosen == epochs();
  }

  void chooseUntrained() {
    chosen = 0;
  }

  int epochs() {
    return entries.size() - 1;
  }

  int chosen() {
    return chosen;
  }

  Description describe(Form form, long parameters) {
    Blueprint plan = form.plan();
    Map<String, String> facts = form.scaler().facts();
    int window = plan.task().window();
    facts.put("backbone", plan.config().backbone().name());
    // Whatever the backbone sees, the readout gets all of its steps.
    facts.put("receptive field", window + " steps, encoded as " + plan.steps());
    facts.put("parameters", Long.toString(parameters));
    facts.put("branches", plan.branches().isEmpty() ? "none" : "global, local");
    facts.put("augmentations", augmentations(plan));
    facts.put("chosen epoch", chosen + " of " + epochs() + (chosen == 0 ? " (untrained)" : ""));

    if (chosen == 0) {
      facts.put("untrained", "no epoch beat the untrained network by more than the held-out noise");
    }
    List<Curve> curves = new ArrayList<>();
    curves.add(curve("tail error", 0, epoch -> entries.get(epoch).tailError));
    for (int index = 0; index <= plan.contrasted().size() && epochs() > 0; index++) {
      int loss = index;
      String name =
          loss == 0 ? "training error" : plan.contrasted().get(loss - 1).label() + " loss";
      curves.add(curve(name, 1, epoch -> entries.get(epoch).losses[loss]));
    }
    return new Description(facts, curves, List.of(), List.of());
  }

  private static String augmentations(Blueprint plan) {
    List<String> parts = new ArrayList<>();
    for (Branch branch : plan.contrasted()) {
      GladProvider.Contrast contrast = branch.contrast(plan.config());
      String names =
          contrast.augment().stream().map(Augmentation::name).collect(Collectors.joining(", "));
      parts.add(
          branch.label()
              + " ("
              + contrast.loss().name()
              + "): "
              + (names.isEmpty() ? "none" : names));
    }
    return parts.isEmpty() ? "none" : String.join("; ", parts);
  }

  private Curve curve(String name, int first, IntToDoubleFunction value) {
    int stride = epochs() / MOST_POINTS + 1;
    int[] shown = IntStream.iterate(first, e -> e <= epochs(), e -> e + stride).toArray();
    return new Curve(
        name,
        IntStream.of(shown).mapToDouble(epoch -> entries.get(epoch).steps).toArray(),
        IntStream.of(shown).mapToDouble(value).toArray());
  }
}
