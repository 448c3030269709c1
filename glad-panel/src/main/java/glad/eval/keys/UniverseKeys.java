package glad.eval.keys;

import static java.util.Objects.requireNonNullElse;

import glad.api.Setting;
import glad.eval.universe.Universe;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A study's {@code universe}. */
public record UniverseKeys(
    @Setting(value = "[]", doc = "Symbols to leave out.") List<String> exclude,
    @Setting(
            value = "0.3",
            min = 0,
            max = 1,
            doc = "The largest share of recent days without a new price; 1 keeps stale bars too.")
        double maxStale,
    @Setting(value = "0", min = 0, doc = "The least median of close times volume over 63 bars.")
        double minTradedValue,
    @Setting(value = "null", min = 1, doc = "Keep this many symbols of each date, by that median.")
        @Nullable Integer top,
    @Setting(value = "null", doc = "A table of who belonged when.") @Nullable MembersKeys members) {

  /** The universe, given a way to read its {@code members}. */
  public Universe toUniverse(Function<MembersKeys, List<Universe.Membership>> reading) {
    return new Universe(
        exclude,
        maxStale,
        minTradedValue,
        requireNonNullElse(top, 0),
        members == null ? null : reading.apply(members));
  }
}
