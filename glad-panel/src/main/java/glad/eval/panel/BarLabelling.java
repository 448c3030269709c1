package glad.eval.panel;

import glad.api.series.Bars;
import glad.eval.cores.Cores;
import glad.eval.universe.Roster;
import java.util.Arrays;
import java.util.List;

/** Outcomes that follow from one symbol's bars, and are known a horizon of its own bars later. */
public interface BarLabelling extends Labelling {
  /** Each bar's outcome as one number, such as the index of its class; NaN where it has none. */
  double[] outcomes(Bars bars, List<String> classes);

  @Override
  default double[] outcomes(Roster roster, Framing framing) {
    List<double[]> byBar =
        Cores.map(
            roster.series(),
            each -> outcomes(Framing.copy(each.bars()), framing.classes()).clone());
    double[] byEntry = new double[roster.size()];
    Arrays.setAll(
        byEntry,
        entry -> {
          double[] own = byBar.get(roster.stretch(entry));
          int bar = roster.bar(entry);
          return bar + framing.horizon() < own.length ? own[bar] : Double.NaN;
        });
    return byEntry;
  }

  @Override
  default HorizonEnd horizonEnd(Roster roster, int horizon) {
    return (bars, bar) -> bars.time()[bar + horizon];
  }
}
