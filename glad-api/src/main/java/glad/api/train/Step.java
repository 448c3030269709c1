package glad.api.train;

import glad.api.series.Sequels;
import glad.api.series.Window;
import glad.tensor.Pass;
import glad.tensor.Tensor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * All that an objective may use for one step. Rows are indices of training windows. A network runs
 * once for each batch, however many losses and branches ask for the result.
 */
public final class Step {
  private final Shared shared;
  private final Network network;
  private final Setup setup;
  private final int firstChannel;

  /** Networks and batches are compared by identity. */
  private record Run(Network network, Batch input) {}

  /** What a step has in common with its branches and copies. */
  private static final class Shared {
    final Trainee trainee;
    final int index;
    final int[] rows;
    final Pass pass;
    final RandomGenerator random;
    final Map<Run, Tensor> outputs = new HashMap<>();
    final List<Batch> views = new ArrayList<>();
    @Nullable Batch batch;

    Shared(Trainee trainee, int index, int[] rows, Pass pass, RandomGenerator random) {
      this.trainee = trainee;
      this.index = index;
      this.rows = rows;
      this.pass = pass;
      this.random = random;
    }
  }

  Step(Trainee trainee, int index, int[] rows, Pass pass, RandomGenerator random) {
    this(
        new Shared(trainee, index, rows, pass, random),
        trainee.trainable.network(),
        trainee.setup(),
        0);
  }

  private Step(Shared shared, Network network, Setup setup, int firstChannel) {
    this.shared = shared;
    this.network = network;
    this.setup = setup;
    this.firstChannel = firstChannel;
  }

  /** For trainers: supplies this step's {@link #batch} and the network's output for it. */
  public Step reusing(Batch batch, Tensor output) {
    shared.batch = batch;
    shared.outputs.put(new Run(network, batch), output);
    return this;
  }

  /** The steps taken before this one. */
  public int index() {
    return shared.index;
  }

  public Setup setup() {
    return setup;
  }

  /** Whose rows these are: not the one that the loss started on, if they are held out. */
  public Trainee trainee() {
    return shared.trainee;
  }

  public RandomGenerator random() {
    return shared.random;
  }

  /** The rows that the trainer chose for this step. */
  public int[] rows() {
    return shared.rows.clone();
  }

  /** Further rows, drawn uniformly with replacement. */
  public int[] sample(int count) {
    int[] rows = new int[count];
    Arrays.setAll(rows, i -> random().nextInt(shared.trainee.training.size()));
    return rows;
  }

  /**
   * The classes of these rows; numbers count by their {@linkplain glad.api.series.WithinDates
   * quintile}.
   */
  public int[] labels(int[] rows) {
    return Arrays.stream(rows).map(shared.trainee.supervision::label).toArray();
  }

  /**
   * The outcomes of these rows to regress on, [rows, {@link Trainee#targetWidth}]: a number minus
   * its date's mean, scaled to a deviation of 1, or a class as an indicator.
   */
  public Tensor targets(int[] rows) {
    return shared.trainee.supervision.targets(rows);
  }

  public List<Window> windows(int[] rows) {
    return Arrays.stream(rows).mapToObj(shared.trainee.training.windows()::get).toList();
  }

  /**
   * Marks which of {@code others} share an observation with each of this step's rows, and so are no
   * negatives for it: [rows, others] flattened. A window overlaps itself.
   */
  public boolean[] overlaps(List<Window> others) {
    boolean[] mask = new boolean[shared.rows.length * others.size()];
    int at = 0;
    for (Window window : windows(shared.rows)) {
      for (Window other : others) {
        mask[at++] = window.overlaps(other);
      }
    }
    return mask;
  }

  /**
   * The miner's negative for each of this step's rows, or -1. None overlaps its anchor.
   *
   * @param anchors this step's rows as the loss compares them, [rows, width]
   * @param positives their positives, likewise
   * @param otherClass whether a negative must also differ from its anchor in class
   */
  public int[] mine(Tensor anchors, Tensor positives, boolean otherClass) {
    Anchors.Rule rule = shared.trainee.rule(otherClass);
    Anchors request = new Anchors(rows(), anchors.detach(), positives.detach(), rule);
    int[] negatives = shared.trainee.mining().negatives(request, random());
    // The rule binds every miner, whether or not it asked.
    Arrays.setAll(
        negatives,
        i -> negatives[i] >= 0 && rule.admits(shared.rows[i], negatives[i]) ? negatives[i] : -1);
    return negatives;
  }

  /** The network's input for this step's rows, unaugmented. */
  public Batch batch() {
    if (shared.batch == null) {
      shared.batch = load(shared.rows);
    }
    return shared.batch;
  }

  /** The network's input for any rows, unaugmented. */
  public Batch load(int[] rows) {
    return shared.trainee.loader.apply(windows(rows)).beside(shared.trainee.supervision.side(rows));
  }

  /**
   * The input of these rows so many bars later, without side inputs. Each must have such a
   * {@linkplain Trainee#sequels sequel}.
   */
  public Batch loadLater(int[] rows, int bars) {
    Sequels sequels = shared.trainee.sequels();
    return shared.trainee.loader.apply(
        Arrays.stream(rows).<Window>mapToObj(row -> sequels.window(row, bars)).toList());
  }

  /** A fresh draw of the augmentations, applied to this very batch. */
  public Batch augment(Batch batch) {
    return Augmentation.applyAll(setup.augmentations(), batch, random());
  }

  /** The network's output. The input may have any length, unless the geometry fixes it. */
  public Batch encode(Batch input) {
    Tensor output =
        shared.outputs.computeIfAbsent(
            new Run(network, input), run -> network.apply(input, shared.pass));
    int width = setup.geometry().width();
    return input.encoded(
        output.size(2) == width ? output : output.slice(2, firstChannel, firstChannel + width),
        setup.geometry().stride());
  }

  /** As {@link #encode}, augmenting the input or, in {@link Setup#latent} training, the output. */
  public Batch encodeAugmented(Batch input) {
    return setup.latent() ? augment(encode(input)) : encode(augment(input));
  }

  /**
   * An augmented encoding of this step's rows. Views with different numbers, from 0, are
   * independent; input views with one number are shared between losses, branches and copies.
   */
  public Batch view(int number) {
    if (setup.latent()) {
      return encodeAugmented(batch());
    }
    while (shared.views.size() <= number) {
      shared.views.add(augment(batch()));
    }
    return encode(shared.views.get(number));
  }

  /** One vector for each row of an encoding, [batch, pooled width]. */
  public Tensor pool(Batch encoded) {
    return setup.pool(encoded);
  }

  /** This step with one of the network's {@linkplain Geometry#branches branches} as its network. */
  public Step branch(String name) {
    Setup part = setup.branch(name);
    int first = setup.geometry().branches().indexOf(name) * part.geometry().width();
    return new Step(shared, network, part, first);
  }

  /** This step with a gradient-free copy as its network. */
  public Step through(NetworkCopy copy) {
    return new Step(shared, copy.network, setup, firstChannel);
  }
}
