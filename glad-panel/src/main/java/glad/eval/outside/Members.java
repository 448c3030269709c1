package glad.eval.outside;

import glad.api.ConfigException;
import glad.api.InputException;
import glad.api.read.DatedTable.Spell;
import glad.api.read.ReadOptions;
import glad.api.series.TimeScale;
import glad.eval.keys.MembersKeys;
import glad.eval.universe.Universe.Membership;
import glad.runtime.Catalog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads {@code universe.members}. */
public final class Members {
  private static final String KEY = "/universe/members";

  private Members() {}

  /** The file comes from the catalog, which lists it in the manifest and carries it to workers. */
  public static List<Membership> read(
      MembersKeys keys, Catalog catalog, TableContext.Readers readers) {
    ReadOptions options = keys.options(KEY);
    Path copy = catalog.file(keys.path()).path();
    List<Spell> spells = new ArrayList<>();
    TableSource.underKey(
        KEY,
        () -> {
          try {
            readers.dated(copy, options, table -> spells.addAll(table.spells()));
          } catch (ConfigException e) {
            throw e;
          } catch (InputException e) {
            throw new InputException(
                String.valueOf(e.getMessage()).replace(copy.toString(), keys.path()), e);
          }
        });
    return spells.stream()
        .map(
            spell ->
                new Membership(
                    spell.symbol(),
                    spell.from() == null
                        ? Long.MIN_VALUE
                        : spell.from().toEpochDay() * TimeScale.DAY,
                    spell.to() == null
                        ? Long.MAX_VALUE
                        : (spell.to().toEpochDay() + 1) * TimeScale.DAY))
        .toList();
  }
}
