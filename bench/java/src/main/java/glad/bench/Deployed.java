package glad.bench;

import glad.api.series.Bars;
import glad.api.series.TimeScale;
import glad.eval.Glad;
import glad.eval.model.Bar;
import glad.eval.model.Model;
import glad.eval.model.PanelFeed;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongSupplier;

/** Times a model file on a folder of daily prices through the library: in a batch, and fed. */
public final class Deployed {
  private static final int FED_DATES = 400;

  private Deployed() {}

  public static void main(String[] args) {
    Glad glad = Glad.create();
    Model model = glad.load(Path.of(args[0])).withThreads(1);
    List<Bars> stretches = glad.prices(Path.of(args[1])).stretches();
    time(
        "Model.predict",
        () -> {
          long[] rows = {0};
          model.predict(stretches, decision -> rows[0]++);
          return rows[0];
        });
    List<Map<String, Bar>> dates = latestDates(stretches);
    time(
        "Feed.add",
        () -> {
          PanelFeed feed = model.panelFeed();
          return dates.stream().mapToLong(bars -> feed.add(bars).size()).sum();
        });
  }

  private static List<Map<String, Bar>> latestDates(List<Bars> stretches) {
    SortedMap<LocalDate, Map<String, Bar>> dates = new TreeMap<>();
    long end = stretches.stream().mapToLong(bars -> bars.time()[bars.size() - 1]).max().orElse(0);
    for (Bars bars : stretches) {
      for (int i = Math.max(0, bars.size() - FED_DATES);
          i < bars.size() && bars.time()[bars.size() - 1] == end;
          i++) {
        LocalDate day = TimeScale.toDateTime(bars.time()[i]).toLocalDate();
        dates
            .computeIfAbsent(day, any -> new HashMap<>())
            .put(
                bars.symbol(),
                Bar.daily(
                    day,
                    bars.open()[i],
                    bars.high()[i],
                    bars.low()[i],
                    bars.close()[i],
                    bars.volume()[i]));
      }
    }
    return List.copyOf(dates.values());
  }

  /** Prints the second of two rounds, when Java's compiler is warm. */
  private static void time(String name, LongSupplier decisions) {
    if (decisions.getAsLong() == 0) {
      throw new IllegalStateException(name + " made no decision");
    }
    long start = System.nanoTime();
    long count = decisions.getAsLong();
    System.out.printf(
        "%s: %.1f microseconds a decision%n", name, (System.nanoTime() - start) / 1e3 / count);
  }
}
