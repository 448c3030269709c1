package glad.data.targets;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.target.RankTarget;
import glad.api.target.Target;
import glad.api.target.TargetProvider;

/**
 * Which symbols return the most from the next open. An entry at the decision's own close would
 * reward the bounce between bid and ask, which nobody can trade.
 */
public final class Rank extends NamedProvider<Rank.Config> implements TargetProvider<Rank.Config> {
  public record Config(
      @Setting(
              value = "5",
              min = 1,
              max = Horizons.LONGEST,
              doc = "dates from the next open to the open at which the position is closed")
          int horizon) {}

  public Rank() {
    super("rank", Config.class, "The rank, within its date, of the return from the next open");
  }

  @Override
  public Target create(Config config) {
    return new OpenToOpen(config.horizon());
  }

  private record OpenToOpen(int holding) implements RankTarget {
    @Override
    public String question() {
      return "Which symbols return the most over "
          + Horizons.inWords(holding)
          + " from the next open?";
    }
  }
}
