package glad.contrastive.encode;

import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.state.Description;
import glad.api.state.Footprint;
import glad.api.train.BatchOrder;
import glad.api.train.Objective;
import glad.api.train.Step;
import glad.api.train.Trainable;
import glad.api.train.Trainee;
import glad.tensor.Optimizer;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.WeightAverage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One fit: the training loop and the choice of its checkpoint. */
final class Training {
  private static final int HELD_OUT_BATCHES = 3;
  private static final int INSPECTED_ROWS = 128;
  private static final double SGD_MOMENTUM = 0.9;

  static final String NETWORK = "network";
  static final String LOSS = "loss";

  private final Contrastive.Config config;
  private final Architecture model;
  private final TrainingSet fitting;
  private final @Nullable HeldOut held;
  private final RandomGenerator random;
  private final Parameters all;
  private final Parameters weights;
  private final Trainee trainee;
  private final Objective objective;
  private final Gradients gradients;
  private final Optimizer optimizer;
  private final Batches batches;
  private final int steps;

  private final StepLosses history = new StepLosses();
  private @Nullable WeightAverage average;
  private int taken;

  /** The seed gives every checkpoint the same held-out batches and views. */
  private record HeldOut(TrainingSet rows, Trainee trainee, Probe probe, long seed) {}

  private record Checkpoint(int step, Parameters weights, Parameters lossWeights) {}

  Training(Contrastive.Config config, Architecture model, Lesson lesson, RandomGenerator random) {
    this.config = config;
    this.model = model;
    this.random = random;
    fitting = lesson.fitting().training();
    steps =
        config.steps() == null
            ? config.stepRule().steps(fitting, config.batchSize())
            : config.steps();
    all = Parameters.seeded(random);
    weights = all.scope(NETWORK);
    Trainable network = Trainable.build(weights, model::build);
    trainee = lesson.fitting().with(network);
    objective = config.loss().start(all.scope(LOSS), trainee, random);
    gradients =
        new Gradients(
            config, model, new Gradients.Copy(all, trainee, objective, random), fitting.cores());
    optimizer =
        switch (config.optimizer()) {
          case ADAM -> Optimizer.adamW(all, config.learningRate(), config.decay());
          case SGD -> Optimizer.sgd(all, config.learningRate(), SGD_MOMENTUM, config.decay());
        };
    batches =
        Batches.of(
            fitting.outcomes(),
            config.loss(),
            config.batchSize(),
            model.chunk(model.input().length()),
            random);

    Trainee others = lesson.held();
    held =
        others == null
            ? null
            : new HeldOut(
                others.training(),
                others.with(network),
                new Probe(fitting, others.training(), (long) steps * config.batchSize()),
                random.nextLong());
  }

  Architecture model() {
    return model;
  }

  Member run() {
    Checkpoint chosen = held == null ? trainUntil(steps) : bestCheckpoint(held);
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("loss", config.loss().name());
    facts.put("training rows", Integer.toString(fitting.size()));
    facts.put(
        "steps",
        chosen.step
            + (held == null
                ? ""
                : " of " + taken + ", chosen on " + held.rows.size() + " held-out training rows"));
    if (chosen.step == 0 && steps > 0) {
      facts.put(Description.UNTRAINED, "no step beat the first weights on the held-out rows");
    }
    return new Member(
        chosen.weights,
        config.forecaster() == null ? Parameters.frozen(Map.of()) : chosen.lossWeights,
        new Description(facts, history.curves(), List.of(), inspect(chosen)));
  }

  Footprint footprint() {
    int rows =
        config.loss().separable()
            ? Math.min(config.batchSize(), model.chunk(model.input().length()))
            : config.batchSize();
    int[] batch = batches.next().stream().flatMapToInt(Arrays::stream).toArray();
    return Footprint.ofNetwork(
        weights,
        rows,
        count -> {
          int[] some =
              IntStream.range(0, count).map(i -> batch[i * batch.length / count]).toArray();
          return objective.loss(trainee.step(0, some, Pass.training(random), random));
        });
  }

  /** Steps 0, 30, 100, 300, 1000 and so on, and the last. */
  static int[] checkpoints(int steps) {
    IntStream early =
        IntStream.iterate(
            30, step -> step < steps, step -> step % 3 == 0 ? step / 3 * 10 : step * 3);
    return IntStream.concat(IntStream.of(0, steps), early).sorted().distinct().toArray();
  }

  private Checkpoint bestCheckpoint(HeldOut heldOut) {
    Checkpoint best = trainUntil(0);
    double least = Double.POSITIVE_INFINITY;
    for (int step : checkpoints(steps)) {
      Checkpoint checkpoint = trainUntil(step);
      double logLoss = heldOut.probe.logLoss(model, model.build(checkpoint.weights));
      requireFinite(logLoss, "the held-out log loss");
      history.recordCheckpoint(step, heldOutLoss(heldOut), logLoss);
      if (logLoss < least) {
        least = logLoss;
        best = checkpoint;
      }
    }
    return best;
  }

  private Checkpoint trainUntil(int step) {
    while (taken < step) {
      takeStep();
    }
    Parameters now = average == null ? all : average.parameters();
    return new Checkpoint(step, now.scope(NETWORK).frozenCopy(), now.scope(LOSS).frozenCopy());
  }

  private void takeStep() {
    if (config.schedule() == Contrastive.Schedule.COSINE) {
      optimizer.setLearningRate(
          config.learningRate() * (1 + StrictMath.cos(Math.PI * taken / steps)) / 2);
    }
    if (config.averageWeights() && taken == (int) (config.averageAfter() * steps)) {
      average = new WeightAverage(all);
    }
    double loss = gradients.gather(taken++, batches.next());
    requireFinite(loss, "the loss");
    optimizer.step();
    gradients.afterStep();
    history.recordStep(loss);
    if (average != null) {
      average.update();
    }
  }

  private double heldOutLoss(HeldOut heldOut) {
    RandomGenerator same = new SplittableRandom(heldOut.seed);
    Batches order =
        Batches.of(
            heldOut.rows.outcomes(), config.loss(), config.batchSize(), config.batchSize(), same);
    double total = 0;
    for (int batch = 0; batch < HELD_OUT_BATCHES; batch++) {
      List<int[]> groups = order.next();
      for (int[] rows : groups) {
        Step step = heldOut.trainee.step(taken, rows, Pass.inference(), same);
        total += gradients.workspaces().call(() -> objective.loss(step).item()) / groups.size();
      }
    }
    return total / HELD_OUT_BATCHES;
  }

  /** The warnings that the chosen weights deserve. */
  private List<String> inspect(Checkpoint chosen) {
    List<Window> sample =
        fitting.select(BatchOrder.spread(fitting.size(), INSPECTED_ROWS)).windows();
    Spread spread =
        Spread.of(Spread.matrix(model.embed(model.pooled(model.build(chosen.weights)), sample)));
    if (!spread.isFinite()) {
      throw diverged("the embeddings are not finite");
    }
    List<String> warnings = new ArrayList<>();
    if (spread.isCollapsed()) {
      warnings.add(
          "The embeddings have collapsed: they are nearly the same for all training windows."
              + " Check that the data varies, or lower learningRate.");
    }
    if (history.wasIdle()) {
      warnings.add(
          "The loss was 0 at every step, so the network learned nothing. Its training windows may all overlap; give it more rows, or stronger augmentations.");
    }
    return warnings;
  }

  private void requireFinite(double value, String what) {
    if (!Double.isFinite(value)) {
      throw diverged(what + " is " + value);
    }
  }

  private ArithmeticException diverged(String symptom) {
    return new ArithmeticException(
        "training with the loss "
            + config.loss().name()
            + " became non-finite at step "
            + taken
            + ": "
            + symptom
            + "; lower learningRate");
  }
}
