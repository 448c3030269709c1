package glad.runtime.check;

import glad.api.InputException;
import glad.api.execute.Executor;
import glad.api.execute.Job;
import glad.api.read.Cases;
import glad.api.read.Reader;
import glad.api.series.Bars;
import glad.api.series.CaseWindow;
import glad.api.series.MarketWindow;
import glad.api.series.Trailing;
import glad.api.target.ClassTarget;
import glad.api.target.VolatilityTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A target, a reader and an executor that are right but for one fault. */
final class FaultyServices {
  private FaultyServices() {}

  record FaultyTarget(Fault fault) implements ClassTarget {
    @Override
    public int horizon() {
      return fault.is("no-horizon") ? 0 : 2;
    }

    @Override
    public int lookBack() {
      return fault.is("reads-far") ? 1 : 2;
    }

    @Override
    public String question() {
      return "Up?";
    }

    @Override
    public int[] labels(Bars bars, List<String> classes) {
      double[] close = bars.close();
      int ahead = fault.is("late-label") ? 3 : 2;
      int up = fault.is("third-class") ? 2 : 1;
      int[] labels = new int[bars.size()];
      Arrays.setAll(
          labels,
          bar ->
              bar == 0 || bar + ahead >= close.length
                  ? UNKNOWN
                  : close[bar + ahead] > close[bar - 1] ? up : 0);
      bars.volume()[0] += fault.adds("scribbles", 1);
      return labels;
    }

    @Override
    public Map<String, double[]> covariates(Bars bars) {
      double[] returns = Trailing.logReturns(bars.close());
      returns[0] = 0;
      double shift = fault.drift() + fault.adds("peeks", bars.close()[bars.size() - 1]);
      return Map.of(
          "move",
          Arrays.stream(returns).map(r -> r + shift + fault.adds("divides", 1 / r)).toArray());
    }
  }

  record FaultyVolatility(Fault fault) implements VolatilityTarget {
    @Override
    public int horizon() {
      return 1;
    }

    @Override
    public String question() {
      return "How wide is the next bar?";
    }

    @Override
    public double[] values(Bars bars) {
      int ahead = fault.is("number-late") ? 2 : 1;
      double floor = fault.is("number-unfloored") ? 0 : 1e-6;
      double[] values = new double[bars.size()];
      Arrays.fill(values, Double.NaN);
      for (int bar = ahead; bar < values.length; bar++) {
        values[bar - ahead] = Math.log(bars.high()[bar] / bars.low()[bar] - 1 + floor);
      }
      return values;
    }

    @Override
    public double perBar(double value, MarketWindow window) {
      return Math.exp(fault.is("number-of-variance") ? value / 2 : value);
    }
  }

  record FaultyReader(Fault fault) implements Reader {
    @Override
    public boolean readsCases(Path file) {
      return !fault.is("claims-nothing");
    }

    @Override
    public Cases cases(Path file) {
      try {
        double value = Double.parseDouble(Files.readString(file)) + fault.drift();
        if (fault.is("scribbles")) {
          Files.writeString(file, "2");
        }
        return new Cases(List.of(new CaseWindow(new double[] {value}, 1)), List.of("a"), List.of());
      } catch (IOException | NumberFormatException e) {
        throw fault.is("crashes")
            ? new IllegalStateException(e)
            : new InputException(file + ": holds no number");
      }
    }
  }

  record FaultyExecutor(Fault fault) implements Executor {
    @Override
    public void execute(Job job, Consumer<byte[]> results) {
      for (int task = fault.is("skips") ? 1 : 0; task < job.size(); task++) {
        job.run(task, results);
      }
      if (fault.is("runs-first")) {
        job.run(0, results);
      }
    }
  }
}
