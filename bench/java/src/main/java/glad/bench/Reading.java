package glad.bench;

import com.sun.management.OperatingSystemMXBean;
import glad.api.read.Finding;
import glad.api.read.Prices;
import glad.api.series.Bars;
import glad.eval.Glad;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads a folder of prices several times, and prints the seconds and sums of the bars. */
public final class Reading {
  private Reading() {}

  /** Takes the folder and the number of readings. */
  public static void main(String[] args) {
    OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    Glad glad = Glad.create();
    for (int left = Integer.parseInt(args[1]); left > 0; left--) {
      long cpu = system.getProcessCpuTime();
      long wall = System.nanoTime();
      Prices prices = glad.prices(Path.of(args[0]));
      System.out.println(
          "seconds "
              + (system.getProcessCpuTime() - cpu) / 1e9
              + " "
              + (System.nanoTime() - wall) / 1e9);
      if (left == 1) {
        Set<String> odd =
            prices.findings().stream()
                .filter(
                    it -> it.action() == Finding.Action.CUT || it.kind().startsWith("impossible"))
                .map(Finding::symbol)
                .collect(Collectors.toSet());
        prices
            .stretches()
            .forEach(bars -> print(odd.contains(bars.symbol()) ? "odd" : "bars", bars));
      }
    }
  }

  private static void print(String kind, Bars bars) {
    double sum =
        Arrays.stream(new double[][] {bars.open(), bars.high(), bars.low(), bars.close()})
            .flatMapToDouble(Arrays::stream)
            .sum();
    System.out.println(kind + " " + bars.size() + " " + sum + " " + bars.symbol());
  }
}
