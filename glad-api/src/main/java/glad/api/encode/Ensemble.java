package glad.api.encode;

import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import glad.api.state.Description;
import glad.api.state.Footprint;
import glad.api.state.State;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Several fits of one encoder, each with a random stream of its own, side by side. */
record Ensemble(Encoder member, int size) implements Encoder {
  @Override
  public int lookBack(int windowLength) {
    return member.lookBack(windowLength);
  }

  @Override
  public boolean drawsFromEveryRow() {
    return member.drawsFromEveryRow();
  }

  @Override
  public Optional<LocalDate> outcomesSeenUntil() {
    return member.outcomesSeenUntil();
  }

  @Override
  public boolean readsOutcomes() {
    return member.readsOutcomes();
  }

  @Override
  public List<String> joinedColumns() {
    return member.joinedColumns();
  }

  @Override
  public void check(WindowShape shape) {
    member.check(shape);
  }

  @Override
  public int expectedWidth(WindowShape shape) {
    return size * member.expectedWidth(shape);
  }

  @Override
  public Footprint footprint(TrainingSet sample) {
    Footprint one = member.footprint(sample);
    return new Footprint(size * one.fitting(), size * one.fitted());
  }

  @Override
  public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
    long[] seeds = random.longs(size).toArray();
    FittedEncoder[] members = new FittedEncoder[size];
    training
        .cores()
        .forEach(size, i -> members[i] = member.fit(training, new SplittableRandom(seeds[i])));
    return new Members(List.of(members));
  }

  @Override
  public FittedEncoder restore(State state) {
    return new Members(
        IntStream.range(0, size).mapToObj(i -> member.restore(state.child("member" + i))).toList());
  }

  private record Members(List<FittedEncoder> all) implements FittedEncoder {
    @Override
    public Embeddings encode(List<Window> windows) {
      return Embeddings.sideBySide(all.stream().map(each -> each.encode(windows)).toList());
    }

    @Override
    public boolean needsPeers() {
      return all.stream().anyMatch(FittedEncoder::needsPeers);
    }

    @Override
    public int barsSeen(int windowLength) {
      return all.get(0).barsSeen(windowLength);
    }

    @Override
    public int history() {
      return all.stream().mapToInt(FittedEncoder::history).max().orElseThrow();
    }

    @Override
    public State state() {
      State.Builder state = State.builder();
      for (int i = 0; i < all.size(); i++) {
        state.put("member" + i, all.get(i).state());
      }
      return state.build();
    }

    /** The first member's account, with every member's warnings. */
    @Override
    public Description describe() {
      List<Description> each = all.stream().map(FittedEncoder::describe).toList();
      Map<String, String> facts = new LinkedHashMap<>(Map.of("ensemble", all.size() + " members"));
      facts.putAll(each.get(0).facts());
      return new Description(
          facts,
          each.get(0).curves(),
          each.get(0).templates(),
          each.stream().flatMap(own -> own.warnings().stream()).distinct().toList());
    }
  }
}
