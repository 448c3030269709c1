package glad.tensor;

import static glad.tensor.Samples.assertValues;
import static glad.tensor.Samples.floats;
import static glad.tensor.Samples.random;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TrainingTest {

  /** A network with every kind of layer, at widths that fill no vector exactly. */
  private record Network(
      Conv1d conv, BatchNorm batchNorm, LayerNorm layerNorm, ComplexLinear season, Linear head) {
    Network(Parameters p) {
      this(
          Conv1d.weightNormalized(p.scope("conv"), 3, 21, 3, 2, Padding.CAUSAL),
          new BatchNorm(p.scope("batchNorm"), 21),
          new LayerNorm(p.scope("layerNorm"), 21),
          new ComplexLinear(p.scope("season"), 10, 21, 21),
          new Linear(p.scope("head"), 21, 1));
    }

    Tensor apply(Tensor x, Pass pass) {
      Tensor h = batchNorm.apply(conv.apply(x, Activation.GELU), pass).dropout(0.05, pass);
      h = layerNorm.apply(h.add(Attention.of(3).probSparse(h, h, h, 3, pass)));
      return head.apply(Pooling.MEAN.apply(h.add(season.apply(Spectrum.of(h)).inverse())));
    }
  }

  private static final Tensor WINDOWS = random(1, 13, 19, 3).keep();
  private static final Tensor TARGETS = WINDOWS.slice(2, 0, 1).mean(1).mul(5);

  private static Parameters train(boolean recycle) {
    SplittableRandom random = new SplittableRandom(5);
    Parameters parameters = Parameters.seeded(random);
    Network network = new Network(parameters);
    Optimizer optimizer = Optimizer.adam(parameters, 0.01);
    Workspace workspace = new Workspace();
    Runnable step =
        () ->
            optimizer.minimize(
                network.apply(WINDOWS, Pass.training(random)).sub(TARGETS).square().mean());
    for (int i = 0; i < 80; i++) {
      optimizer.setLearningRate(0.01 * (1 - i / 80.0));
      if (recycle) {
        workspace.run(step);
      } else {
        step.run();
      }
    }
    return parameters;
  }

  @Test
  void trainingLearnsAndGivesTheSameBitsOnAnyThreadWithOrWithoutAWorkspace() {
    List<Parameters> runs = IntStream.range(0, 3).parallel().mapToObj(i -> train(i > 0)).toList();
    assertThat(runs)
        .allSatisfy(run -> assertThat(run.export()).containsExactlyEntriesOf(runs.get(0).export()));
    Tensor predicted = new Network(runs.get(0).frozenView()).apply(WINDOWS, Pass.inference());
    assertThat(predicted.sub(TARGETS).square().mean().item())
        .isLessThan(0.2f * TARGETS.square().mean().item());
  }

  @Test
  void aReloadedNetworkRecordsNoGraphAndGivesEachWindowTheSameBitsInAnyBatch() {
    Parameters parameters = Parameters.seeded(new SplittableRandom(5));
    float[] expected = new Network(parameters).apply(WINDOWS, Pass.inference()).toArray();
    Network reloaded = new Network(Parameters.frozen(parameters.export()));
    for (int size : new int[] {1, 2, 5, 13}) {
      for (int from = 0; from + size <= 13; from++) {
        Tensor output = reloaded.apply(WINDOWS.slice(0, from, from + size), Pass.inference());
        assertThat(output.requiresGradient()).isFalse();
        assertThat(output.toArray()).isEqualTo(Arrays.copyOfRange(expected, from, from + size));
      }
    }
  }

  @Test
  void optimisersFollowTheirUpdateRules() {
    // Two steps on the loss w², from w = 1.
    assertValues(descend(p -> Optimizer.sgd(p, 0.1, 0.9, 0.5)), 0.3375);
    assertValues(descend(p -> Optimizer.adam(p, 0.1)), 0.8004122);
    assertValues(descend(p -> Optimizer.adamW(p, 0.1, 0.5)), 0.7082484);
  }

  @Test
  void decayEndsAtZeroBeforeProductsUnderflow() {
    Parameters parameters = Parameters.seeded(new SplittableRandom(1));
    Tensor weight = parameters.filled("idle", -1);
    Optimizer optimizer = Optimizer.adamW(parameters, 0.5, 1);
    for (int step = 0; step < 39; step++) {
      optimizer.minimize(weight.mul(0));
    }
    assertThat(weight.item()).isEqualTo(-0x1p-39f);
    optimizer.minimize(weight.mul(0));
    assertThat(weight.item()).isZero();
  }

  private static Tensor descend(Function<Parameters, Optimizer> create) {
    Parameters parameters = Parameters.seeded(new SplittableRandom(1));
    Tensor weight = parameters.filled("used", 1);
    Tensor unused = parameters.filled("unused", 1);
    Optimizer optimizer = create.apply(parameters);
    assertThat(optimizer.minimize(weight.square())).isEqualTo(1);
    assertThat(optimizer.minimize(weight.mul(Double.NaN))).isNaN();
    optimizer.minimize(weight.square());
    assertValues(unused, 1);
    return weight;
  }

  @Test
  void copiesFollowTheirSourceOnlyAsAsked() {
    Parameters parameters = Parameters.seeded(new SplittableRandom(1));
    Parameters query = parameters.scope("query");
    query.filled("w", 0, 1);
    parameters.buffer("other", 7, 2);
    Parameters key = query.frozenCopy();
    Parameters view = query.frozenView();
    WeightAverage average = new WeightAverage(query);
    query.load(Map.of("w", floats(1)));
    for (int i = 0; i < 2; i++) {
      key.moveTowards(query, 0.999);
      average.update();
    }
    assertValues(key.filled("w", 0, 1), 0.001999);
    assertValues(view.filled("w", 0, 1), 1);
    assertValues(average.parameters().filled("w", 0, 1), 2.0 / 3);
    assertThat(parameters.export().keySet()).containsExactly("query.w", "other");
    assertThat(parameters.count()).isEqualTo(3);
    assertThat(parameters.trainable()).hasSize(1);
    assertThatThrownBy(() -> query.filled("w", 0, 1))
        .hasMessageContaining("query.w is declared twice");
    assertThatThrownBy(() -> key.filled("w", 0, 2)).hasMessageContaining("needs 2 values");
    assertThatThrownBy(() -> parameters.load(Map.of("query.w", floats(5))))
        .hasMessageContaining("other");
    assertValues(view.filled("w", 0, 1), 1);
  }

  @Test
  void aTensorThatOutlivesItsStepIsRefusedUnlessKept() {
    Workspace workspace = new Workspace();
    Tensor kept = workspace.call(() -> WINDOWS.add(1).keep());
    Tensor escaped = workspace.call(() -> WINDOWS.add(2).detach());
    assertThat(kept.toArray()).isEqualTo(WINDOWS.add(1).toArray());
    assertThatThrownBy(escaped::sum).hasMessageContaining("keep()");
    assertThatThrownBy(() -> workspace.run(() -> workspace.run(() -> {})))
        .hasMessageContaining("already running");
  }

  @Test
  void aWorkspaceReusesItsMemory() {
    Workspace workspace = new Workspace();
    assertThat(workspace.call(() -> WINDOWS.add(1).data()))
        .isSameAs(workspace.call(() -> WINDOWS.exp().data()));
  }

  @Test
  void aLongGraphNeedsNoRecursion() {
    Tensor x = Tensor.variable(floats(1));
    Tensor sum = x;
    for (int i = 0; i < 20_000; i++) {
      sum = sum.add(x);
    }
    sum.backward();
    assertThat(x.gradient()).containsExactly(20_001);
  }
}
