package glad.runtime.check;

import glad.api.ConfigException;
import glad.api.series.Window;
import glad.api.train.Augmentation;
import glad.api.train.Backbone;
import glad.api.train.Batch;
import glad.api.train.Domain;
import glad.api.train.Geometry;
import glad.api.train.Loss;
import glad.api.train.Miner;
import glad.api.train.Network;
import glad.api.train.Objective;
import glad.api.train.Setup;
import glad.api.train.Step;
import glad.api.train.Trainee;
import glad.tensor.Conv1d;
import glad.tensor.Padding;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** The training services, each right but for one fault. */
final class FaultyTrainers {
  private FaultyTrainers() {}

  /** The faults that any computation on tensors can have. */
  private static Tensor spoil(Fault fault, Tensor output, Tensor input) {
    Tensor result = output.add(fault.drift());
    if (fault.is("divides")) {
      return result.div(input.square().sum().detach());
    }
    return fault.is("detaches") ? result.add(result.detach()) : result;
  }

  record FaultyBackbone(Fault fault) implements Backbone {
    @Override
    public String name() {
      return "faulty";
    }

    @Override
    public Geometry geometry(int length) {
      return new Geometry(
          2, fault.is("wrong-stride") ? 2 : 1, fault.is("sees-more") ? 4 : 5, true, false);
    }

    @Override
    public Network build(Parameters scope, int channels, int length) {
      Conv1d layer = new Conv1d(scope, channels, 2, 3, 2, Padding.CAUSAL);
      float unsaved = fault.adds("forgets", scope.isFrozen() ? 0 : 1);
      return (batch, pass) -> {
        Tensor x = batch.values();
        if (fault.is("one-length")) {
          x = x.add(Tensor.zeros(length, 1));
        } else if (fault.is("peeks")) {
          x = x.sub(x.mean(1).unsqueeze(1));
        } else if (fault.is("mixes-rows")) {
          x = x.sub(x.mean(0));
        }
        return spoil(fault, layer.apply(x).add(unsaved), x);
      };
    }
  }

  record FaultyAugmentation(Fault fault) implements Augmentation {
    @Override
    public String name() {
      return "faulty";
    }

    @Override
    public Domain domain() {
      return Domain.SEQUENCE;
    }

    @Override
    public boolean preservesCandles() {
      return true;
    }

    @Override
    public Batch apply(Batch batch, RandomGenerator random) {
      if (fault.is("crops")) {
        return batch.crop(new int[batch.size()], 5);
      }
      Tensor scaled = batch.values().sinh().mul(random.nextDouble(0.5, 2)).asinh();
      if (fault.is("flips")) {
        scaled = scaled.mul(Tensor.of(new float[] {-1, -1, 1, 1, 1, 1}, 6));
      }
      Tensor shifted = scaled.add(fault.adds("shifts", -0.5));
      return batch.with(spoil(fault, shifted, batch.values()), batch.domain());
    }
  }

  record FaultyMiner(Fault fault) implements Miner {
    @Override
    public String name() {
      return "faulty";
    }

    @Override
    public Mining prepare(List<Window> windows) {
      if (fault.is("divides") && windows.get(0).values()[0] == windows.get(1).values()[0]) {
        throw new ArithmeticException("/ by zero");
      }
      return (anchors, random) -> {
        for (int skipped = fault.drift(); skipped > 0; skipped--) {
          random.nextLong();
        }
        int[] negatives = Miner.random().prepare(windows).negatives(anchors, random);
        if (fault.is("sorts")) {
          Arrays.sort(anchors.rows());
        }
        return fault.is("picks-itself") ? anchors.rows() : negatives;
      };
    }
  }

  record FaultyLoss(Fault fault) implements Loss {
    @Override
    public String name() {
      return "faulty";
    }

    @Override
    public void check(Setup setup) {
      if (fault.is("refuses-all")) {
        throw new ConfigException("", "trains nothing");
      }
    }

    @Override
    public Objective start(Parameters scope, Trainee trainee, RandomGenerator random) {
      return new Objective() {
        private int calls;
        private Tensor previous = Tensor.scalar(0);

        @Override
        public Tensor loss(Step step) {
          Tensor gap = step.pool(step.view(0)).sub(step.pool(step.view(1))).square();
          Tensor loss = gap.mean().add(fault.adds("remembers", calls++)).add(previous);
          if (fault.is("holds-tensor")) {
            previous = loss.detach().add(0);
          }
          if (fault.is("needs-two-rows")) {
            loss = loss.div(step.rows().length - 1);
          }
          return fault.is("constant") ? loss.detach() : spoil(fault, loss, step.batch().values());
        }
      };
    }
  }
}
