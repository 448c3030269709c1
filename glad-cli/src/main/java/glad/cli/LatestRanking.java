package glad.cli;

import glad.api.InputException;
import glad.eval.model.Decision;
import glad.eval.result.Csv;
import java.io.Writer;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Prints the symbols of the newest date that has enough of them, the best first. */
final class LatestRanking {
  private LatestRanking() {}

  /** Takes each symbol's last decision. One outside the universe comes last, with no rank. */
  static void print(List<Decision> latest, Writer out, Consumer<String> notes) {
    String today = today(latest);
    List<Decision.Rank> ranked =
        latest.stream()
            .filter(decision -> decision.time().equals(today))
            .map(Decision.Rank.class::cast)
            .sorted(
                Comparator.comparing((Decision.Rank each) -> !isRanked(each))
                    .thenComparing(Decision.Rank::predicted, Comparator.reverseOrder()))
            .toList();
    Csv csv = new Csv(out, "symbol,time,predicted,rank,in_training,outside");
    int place = 0;
    for (Decision.Rank each : ranked) {
      Object rank = isRanked(each) ? ++place : "";
      csv.row(each.symbol(), today, each.predicted(), rank, each.inTraining(), each.outside());
    }
    if (place < latest.size()) {
      notes.accept(
          "Ranked %s symbols on %s. Not ranked: %s whose prices end on another date, and %s outside what the model was trained on."
              .formatted(place, today, latest.size() - ranked.size(), ranked.size() - place));
    }
  }

  /**
   * Other peers are the same for all of a date, so they leave its order standing, with a warning.
   */
  private static boolean isRanked(Decision decision) {
    return List.of("", Decision.OTHER_PEERS).contains(decision.outside());
  }

  private static String today(List<Decision> latest) {
    return latest.stream()
        .filter(LatestRanking::isRanked)
        .collect(Collectors.groupingBy(Decision::time, Collectors.counting()))
        .entrySet()
        .stream()
        .filter(date -> date.getValue() >= Decision.Rank.FEWEST_SYMBOLS)
        .map(Map.Entry::getKey)
        .max(Comparator.naturalOrder())
        .orElseThrow(
            () ->
                new InputException(
                    "too few symbols to rank: %s must end on the same date, inside the model's universe. Without --latest, each row says why it is outside."
                        .formatted(Decision.Rank.FEWEST_SYMBOLS)));
  }
}
