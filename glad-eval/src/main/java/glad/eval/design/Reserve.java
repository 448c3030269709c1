package glad.eval.design;

import glad.api.ConfigException;
import glad.api.series.TimeScale;
import glad.eval.data.Dataset;
import java.time.LocalDate;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A study's sealed period. The study that opens it is the same study with its first test date
 * there, so nothing that fits or scores needs to know about it.
 *
 * @param from the first sealed date
 */
public record Reserve(LocalDate from, boolean opened) {
  public static Optional<Reserve> of(Design design) {
    JsonNode split = design.written().path("split");
    return split
        .path("reserve")
        .stringValueOpt()
        .map(
            date ->
                new Reserve(
                    LocalDate.parse(date), split.path("start").equals(split.get("reserve"))));
  }

  /** Refuses a study file that would open its own reserve, and leave no record of it. */
  public static Design requireSealed(Design design) {
    if (of(design).filter(Reserve::opened).isPresent()) {
      throw new ConfigException(
          "/split/start", "must be before \"reserve\", which only glad run --final opens");
    }
    return design;
  }

  /** The study that tests on the sealed period: as one fold, or as {@code every} divides it. */
  public static ObjectNode opening(Design design) {
    Reserve reserve =
        of(design)
            .orElseThrow(
                () ->
                    new ConfigException(
                        "/split/reserve",
                        "is needed for --final: the first date of the sealed period"));
    ObjectNode study = design.resolved().deepCopy();
    ObjectNode split = study.withObjectProperty("split");
    split.put("type", "walk-forward").put("start", reserve.from.toString()).remove("train");
    if (!split.hasNonNull("every")) {
      split.put("folds", 1);
    }
    return study;
  }

  public long firstTime() {
    return TimeScale.toTime(from.atStartOfDay());
  }

  /** The data, with a note of what was left out. */
  public Dataset noted(Dataset data) {
    if (opened
        && data.stretches().stream()
            .allMatch(bars -> bars.countBefore(firstTime()) == bars.size())) {
      throw new ConfigException(
          "/split/reserve", "no bar lies on or after " + from + ", so there is nothing to open");
    }
    return opened
        ? data
        : data.noting("Dates from " + from + " on are sealed: only glad run --final reads them.");
  }
}
