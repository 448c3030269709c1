package glad.eval.data;

import glad.api.ConfigException;
import glad.api.InputException;
import glad.api.read.Finding;
import glad.api.read.Prices;
import glad.api.read.ReadOptions;
import glad.api.series.Bars;
import glad.eval.cores.Cores;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Reads the files of a panel side by side, once a few of them have shown that all will fit. */
final class ParallelReading {
  private static final int SAMPLE = 16;

  /** While its file is being read and cleaned. */
  private static final int BYTES_PER_OPEN_BAR = 200;

  /** Packed prices take up to about this many times their size on the heap. */
  private static final int GROWTH = 25;

  private final ReadOptions options;
  private final ReadBudget room;
  private final Map<PriceInput, Prices> read = new HashMap<>();

  ParallelReading(ReadOptions options, ReadBudget room) {
    this.options = options;
    this.room = room;
  }

  /** Each file's prices, in order. One that cannot be read gives no bars and one finding. */
  List<Prices> read(List<PriceInput> inputs) {
    double bars = 0;
    double mostInAFile = 1;
    for (List<PriceInput> alike :
        inputs.stream()
            .collect(Collectors.groupingBy(PriceInput::ending, TreeMap::new, Collectors.toList()))
            .values()) {
      double barsPerByte = barsPerByte(alike);
      for (PriceInput input : alike) {
        bars += barsPerByte * input.bytes();
        mostInAFile = Math.max(mostInAFile, barsPerByte * input.bytes());
      }
    }
    int columns = options.channels().size() + options.labels().size();
    double needed = bars * (room.bytesPerBar() + Double.BYTES * columns);
    if (needed > room.heap()) {
      throw new InputException(
          ("by their sizes, these %s files hold about %s bars, which need at least %d MB of heap, and Java"
                  + " has %d MB. Raise it, as in GLAD_JAVA_OPTS=-Xmx%dg, or use fewer symbols or a later \"from\".")
              .formatted(
                  QualityLines.grouped(inputs.size()),
                  QualityLines.grouped(Math.round(bars / 1000) * 1000),
                  (long) needed >> 20,
                  room.heap() >> 20,
                  ((long) (5 * needed) >> 30) + 1));
    }
    double threadsThatFit = room.heap() / 2.0 / (mostInAFile * BYTES_PER_OPEN_BAR);
    readAll(inputs, (int) Math.max(1, Math.min(room.threads(), threadsThatFit)));
    return inputs.stream().map(read::get).toList();
  }

  /** From a sample that is spread over the files' sizes, and is itself sure to fit. */
  private double barsPerByte(List<PriceInput> alike) {
    List<PriceInput> bySize =
        alike.stream().sorted(Comparator.comparingLong(PriceInput::bytes)).toList();
    int stride = Math.max(1, bySize.size() / SAMPLE);
    List<PriceInput> sample = new ArrayList<>();
    long bytes = 0;
    for (int i = stride / 2; i < bySize.size(); i += stride) {
      if (bytes > 0 && (bytes + bySize.get(i).bytes()) * GROWTH > room.heap()) {
        break;
      }
      sample.add(bySize.get(i));
      bytes += bySize.get(i).bytes();
    }
    readAll(sample, room.threads());
    long bars =
        sample.stream()
            .map(read::get)
            .flatMap(prices -> prices.stretches().stream())
            .mapToLong(Bars::size)
            .sum();
    return (double) bars / Math.max(1, bytes);
  }

  private void readAll(List<PriceInput> inputs, int threads) {
    List<PriceInput> unread = inputs.stream().filter(input -> !read.containsKey(input)).toList();
    List<Prices> prices = Cores.calling(threads, () -> Cores.map(unread, this::read));
    for (int i = 0; i < unread.size(); i++) {
      read.put(unread.get(i), prices.get(i));
    }
  }

  private Prices read(PriceInput input) {
    try {
      return input.reader().prices(input.path(), options);
    } catch (ConfigException ofTheStudy) {
      throw ofTheStudy;
    } catch (InputException refusal) {
      Finding lost = Finding.unreadable(input.stem(), String.valueOf(refusal.getMessage()));
      return new Prices(List.of(), List.of(), List.of(lost));
    }
  }
}
