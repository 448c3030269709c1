package glad.runtime.check;

import glad.api.series.Window;
import glad.api.train.Anchors;
import glad.api.train.Miner;
import glad.tensor.Tensor;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** A miner with one fit's windows. */
record MinerContract(Miner miner, List<Window> windows) {
  private static final int ANCHORS = 8;
  private static final int WIDTH = 4;

  static void addTo(Suite suite) {
    Supplier<Miner> built = suite.builds(Miner.class);
    addTo(suite.on("market"), built, flat -> Synthetic.market(flat).windows());
    addTo(suite.on("cases"), built, flat -> Synthetic.raggedCases(flat).windows());
  }

  private interface Data {
    List<Window> windows(boolean flat);
  }

  private static void addTo(Suite suite, Supplier<Miner> built, Data data) {
    Supplier<MinerContract> mined =
        suite.prerequisite("admissible", () -> of(built.get(), data.windows(false)));
    suite.add("deterministic", mined, it -> Expect.repeatable(it::numbers));
    suite.add("thread-safe", mined, it -> Expect.threadSafe(it::numbers));
    suite.add("inputs-untouched", mined, MinerContract::leavesInputs);
    suite.add(
        "finite-on-flat-input",
        mined,
        it -> new MinerContract(it.miner, data.windows(true)).numbers(0));
  }

  private static MinerContract of(Miner miner, List<Window> windows) {
    Suite.unlessDeclined(() -> miner.prepare(windows));
    MinerContract contract = new MinerContract(miner, windows);
    Expect.that(
        Arrays.stream(contract.numbers(0)[0]).anyMatch(row -> row >= 0),
        "it found no negative, though most rows would do");
    contract.mine(rows(), (anchor, row) -> false, 0);
    return contract;
  }

  private void leavesInputs() {
    int[] rows = rows();
    mine(rows, this::admits, 0);
    Expect.that(Arrays.equals(rows, rows()), "it changed the anchors' rows");
  }

  private double[][] numbers(int seed) {
    return new double[][] {Expect.widen(mine(rows(), this::admits, seed))};
  }

  private boolean admits(int anchor, int row) {
    return (anchor + row) % 3 != 0 && !windows.get(anchor).overlaps(windows.get(row));
  }

  private int[] mine(int[] rows, Anchors.Rule rule, int seed) {
    RandomGenerator random = new SplittableRandom(seed);
    Anchors anchors = new Anchors(rows, embeddings(random), embeddings(random), rule);
    int[] negatives = miner.prepare(windows).negatives(anchors, random);
    Expect.that(negatives.length == rows.length, "expected one negative for each anchor");
    for (int i = 0; i < rows.length; i++) {
      int row = negatives[i];
      Expect.that(
          row == -1 || (row >= 0 && row < windows.size() && rule.admits(rows()[i], row)),
          "it chose row " + row + ", which its anchor does not admit");
    }
    return negatives;
  }

  private static int[] rows() {
    return IntStream.range(0, ANCHORS).map(i -> i * 11 % 29).toArray();
  }

  private static Tensor embeddings(RandomGenerator random) {
    return Tensor.wrap(Synthetic.noise(ANCHORS * WIDTH, random), ANCHORS, WIDTH);
  }
}
