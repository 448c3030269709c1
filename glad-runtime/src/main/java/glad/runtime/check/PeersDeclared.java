package glad.runtime.check;

import glad.api.series.MarketWindow;
import glad.api.series.Peers;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A model that reads other symbols without saying so would be deployed without them. */
final class PeersDeclared {
  private PeersDeclared() {}

  static void check(
      boolean declared,
      List<MarketWindow> windows,
      Function<List<MarketWindow>, double[][]> apply) {
    if (!declared) {
      Peers others = new Peers(windows.size(), windows::get);
      List<MarketWindow> together =
          IntStream.range(0, windows.size())
              .mapToObj(i -> windows.get(i).among(others, i))
              .toList();
      Expect.same(
          apply.apply(windows),
          apply.apply(together),
          "its output depends on other symbols, but needsPeers() is false");
    }
  }
}
