package glad.eval.kind.classes;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.api.series.Outcomes;
import glad.api.target.ClassTarget;
import glad.eval.panel.BarLabelling;
import glad.eval.panel.MarketPanel;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** The class that follows each bar. */
public record ClassLabelling(ClassTarget target) implements BarLabelling {
  @Override
  public List<String> columns() {
    return target.columns();
  }

  @Override
  public List<String> classes(List<Bars> stretches) {
    return target.classes(stretches);
  }

  @Override
  public Map<String, double[]> covariates(Bars bars) {
    return target.covariates(bars);
  }

  @Override
  public double[] outcomes(Bars bars, List<String> classes) {
    int[] labels = target.labels(bars, classes);
    if (labels.length != bars.size()
        || Arrays.stream(labels).anyMatch(l -> l < ClassTarget.UNKNOWN || l >= classes.size())) {
      throw new InputException("/target: it did not give one of its classes for each bar");
    }
    return Arrays.stream(labels)
        .mapToDouble(l -> l == ClassTarget.UNKNOWN ? Double.NaN : l)
        .toArray();
  }

  @Override
  public Outcomes outcomes(MarketPanel panel, int[] rows) {
    return Outcomes.ofClasses(
        Arrays.stream(rows).map(panel::label).toArray(), panel.classes().size());
  }

  @Override
  public String text(double outcome, List<String> classes) {
    return classes.get((int) outcome);
  }

  @Override
  public IntFunction<String> groups(MarketPanel panel, int[] rows) {
    return panel::outcomeText;
  }

  @Override
  public double flipped(double outcome, List<String> classes) {
    return (outcome + 1) % classes.size();
  }
}
