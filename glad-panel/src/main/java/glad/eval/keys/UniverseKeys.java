package glad.eval.keys;

import static java.util.Objects.requireNonNullElse;

import glad.api.Setting;
import glad.eval.universe.MembersFile;
import glad.eval.universe.Universe;
import glad.runtime.Catalog;
import java.util.List;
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
    @Setting(value = "null", doc = "A CSV file of symbol, from and to: who belonged when.")
        @Nullable String members) {

  public Universe toUniverse(Catalog catalog) {
    return new Universe(
        exclude,
        maxStale,
        minTradedValue,
        requireNonNullElse(top, 0),
        members == null ? null : new MembersFile(catalog.file(members)).read());
  }
}
