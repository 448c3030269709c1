package glad.forecast.model;

import glad.api.ConfigException;
import glad.api.forecast.ForecastTask;
import glad.api.train.Geometry;
import glad.api.train.Network;
import glad.api.train.Setup;
import glad.forecast.attention.Sizes;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** What a configuration means for one task: the shapes of the model's parts. */
record Blueprint(GladProvider.Config config, ForecastTask task) {
  private static final int USUAL_PATCHES = 12;

  /** Throws a {@link ConfigException} at the setting that does not fit. */
  void check() {
    under("backbone", this::geometry);
    if (config.branches() && geometry().width() % 2 != 0) {
      throw new ConfigException(
          "backbone",
          "two branches cannot share the width " + geometry().width() + "; make it even");
    }
    under("decoder", () -> decoderSizes().ifPresent(sizes -> sizes.requireLength(promptLength())));
    if (config.decoder() != null && config.patch() != null) {
      throw new ConfigException("patch", "the decoder reads single steps; leave out either");
    }
    for (Branch branch : contrasted()) {
      under(branch.label() + "/loss", () -> setup(branch).check(branch.contrast(config).loss()));
    }
  }

  Geometry geometry() {
    return config.backbone().geometry(patches());
  }

  /** The numbers that the model reads at each step of a window. */
  int variables() {
    return config.scaling().channels(task).size();
  }

  /** The steps of a window in each step of the backbone's input. */
  int patch() {
    int usual = config.decoder() == null ? usualPatch(task.window()) : 1;
    return Math.min(task.window(), Objects.requireNonNullElse(config.patch(), usual));
  }

  /** A twelfth of the window, rounded down to 1, 2, 3, 4, 6, 8, 12 and so on, which suit a day. */
  private static int usualPatch(int window) {
    int twelfth = Math.max(1, window / USUAL_PATCHES);
    int power = Integer.highestOneBit(twelfth);
    return twelfth >= power * 3 / 2 ? power * 3 / 2 : power;
  }

  /** The steps of the backbone's input. */
  int patches() {
    return (task.window() - 1) / patch() + 1;
  }

  /** The steps of the backbone's output. */
  int steps() {
    return geometry().steps(patches());
  }

  /** The known bars that the decoder starts from. */
  int start() {
    return config.decoder() == null ? 0 : Math.min(config.decoder().start(), task.window());
  }

  /** The steps of the decoder's input; 0 if there is no decoder. */
  int promptLength() {
    return config.decoder() == null ? 0 : start() + task.horizon();
  }

  Optional<Sizes> decoderSizes() {
    return Optional.ofNullable(config.decoder())
        .map(
            d ->
                new Sizes(
                    geometry().width(),
                    d.layers(),
                    d.heads(),
                    d.expansion(),
                    d.dropout(),
                    d.factor()));
  }

  List<Branch> branches() {
    return config.branches() ? List.of(Branch.values()) : List.of();
  }

  /** The branches whose losses count. */
  List<Branch> contrasted() {
    return branches().stream().filter(branch -> weight(branch) > 0).toList();
  }

  /** The weight of a branch's loss beside the squared error. */
  double weight(Branch branch) {
    return config.contrast() * branch.contrast(config).weight();
  }

  /** A branch as its loss sees it: a network from the window to that branch's output. */
  Setup setup(Branch branch) {
    Geometry whole = geometry();
    boolean spectral = branch == Branch.LOCAL;
    Geometry half =
        new Geometry(
            whole.width() / 2,
            whole.stride(),
            Geometry.WHOLE_WINDOW,
            whole.causal() && !spectral,
            whole.fixedLength() || spectral);
    return Setup.ofLatent(half, branch.contrast(config).augment());
  }

  Network backbone(Parameters encoder, int channels) {
    return config.backbone().build(encoder.scope("backbone"), channels, patches());
  }

  UnaryOperator<Tensor> layer(Branch branch, Parameters encoder) {
    return branch.build(encoder, geometry().width(), steps());
  }

  private static void under(String path, Runnable check) {
    try {
      check.run();
    } catch (ConfigException fault) {
      throw fault.under(path);
    }
  }
}
