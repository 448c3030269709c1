package glad.eval.kind.ranking;

import glad.api.series.Bars;
import glad.api.series.Outcomes;
import glad.api.target.RankTarget;
import glad.eval.kind.numbers.Numbers;
import glad.eval.model.Decision;
import glad.eval.panel.Fold;
import glad.eval.panel.Framing;
import glad.eval.panel.Labelling;
import glad.eval.panel.MarketPanel;
import glad.eval.universe.Roster;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The rank of each row's return among the symbols of its date. */
public record RankLabelling(RankTarget target) implements Labelling {
  @Override
  public Map<String, double[]> covariates(Bars bars) {
    return target.covariates(bars);
  }

  @Override
  public int fewestSymbols() {
    return Decision.Rank.FEWEST_SYMBOLS;
  }

  @Override
  public double[] outcomes(Roster roster, Framing framing) {
    return RankedDates.of(roster).ranks(roster, target.horizon());
  }

  @Override
  public HorizonEnd horizonEnd(Roster roster, int horizon) {
    RankedDates dates = RankedDates.of(roster);
    return (bars, bar) -> dates.after(bars.time()[bar], horizon);
  }

  @Override
  public Outcomes outcomes(MarketPanel panel, int[] rows) {
    return Numbers.outcomes(panel, rows);
  }

  @Override
  public Optional<int[]> validationRows(MarketPanel panel, Supplier<int[]> all, int most) {
    return Optional.of(DateSampling.wholeDates(panel, all.get(), most));
  }

  @Override
  public String inUsersUnits(MarketPanel panel, int row) {
    double earned =
        Holding.earned(panel.bars(row), panel.bar(row), panel.decidedAt(row), panel.knownAt(row));
    return String.format(
        Locale.ROOT,
        "%+.1f%%, above %.0f%% of symbols",
        100 * earned,
        100 * (panel.outcome(row) + 0.5));
  }

  @Override
  public double flipped(double outcome, List<String> classes) {
    return -outcome;
  }

  @Override
  public List<Fold> chanceFolds(List<Fold> real, long seed, Supplier<List<Fold>> ofShuffledBars) {
    MarketPanel shuffled = DateSampling.shuffled(real.get(0).market(), seed);
    return real.stream().map(fold -> fold.on(shuffled)).toList();
  }
}
