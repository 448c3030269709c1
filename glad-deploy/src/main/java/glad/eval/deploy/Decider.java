package glad.eval.deploy;

import glad.eval.deploy.Occasions.Occasion;
import glad.eval.fit.Predictions;
import glad.eval.fit.WindowBatch;
import glad.eval.model.Decision;
import glad.eval.panel.Framing;
import glad.eval.universe.Exclusion;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Turns occasions into decisions, and says of each how it is unlike the training rows.
 *
 * @param splits whether each forecast of a number gets the market's part of its date
 */
record Decider(ModelContents model, Framing framing, boolean splits) {
  /** One symbol with a stray later bar does not make all the others late. */
  private static final int ONE_IN = 10;

  /** Decides on whole dates, where symbols are taken together. */
  List<Decision> all(List<Occasion> occasions) {
    return decide(occasions, Long.MIN_VALUE);
  }

  /** Decides on each symbol's last window, in the order given. */
  List<Decision> latest(List<Occasion> last) {
    if (last.isEmpty()) {
      return List.of();
    }
    long[] times = last.stream().mapToLong(Occasion::time).sorted().toArray();
    long fresh =
        times[times.length - 1 - (times.length - 1) / ONE_IN] - model.info().barMillis() / 2;
    if (!splits) {
      return decide(last, fresh);
    }
    // A symbol that ended early needs the forecasts of its own last date.
    List<Occasion> whole =
        byTime(last).stream().flatMap(date -> last.get(date.get(0)).date().get().stream()).toList();
    List<Decision> decisions = decide(whole, fresh);
    IdentityHashMap<Occasion, Decision> found = new IdentityHashMap<>();
    IntStream.range(0, whole.size()).forEach(i -> found.put(whole.get(i), decisions.get(i)));
    return last.stream().map(each -> Objects.requireNonNull(found.get(each))).toList();
  }

  /** Windows that end before {@code fresh} are flagged. */
  private List<Decision> decide(List<Occasion> occasions, long fresh) {
    Collection<List<Integer>> dates =
        splits || model.peers().matter() ? byTime(occasions) : List.of();
    Set<Long> otherPeers =
        dates.stream()
            .map(date -> occasions.get(date.get(0)))
            .filter(this::hasOtherPeers)
            .map(Occasion::time)
            .collect(Collectors.toSet());
    List<Decision> decisions =
        Occasions.bySymbol(
            occasions,
            some -> {
              Predictions predictions = model.pipeline().predict(windows(some));
              return IntStream.range(0, some.size())
                  .mapToObj(
                      i -> {
                        Occasion each = some.get(i);
                        Answering.Decided at =
                            new Answering.Decided(
                                each.window(),
                                each.time() < model.firstForecast(),
                                outside(each, fresh, otherPeers),
                                framing);
                        return model.kind().answering().decision(at, predictions, i);
                      })
                  .toList();
            });
    if (splits) {
      dates.forEach(date -> split(date, occasions, decisions));
    }
    return decisions;
  }

  private String outside(Occasion occasion, long fresh, Set<Long> otherPeers) {
    String lack = lack(occasion);
    if (!lack.isEmpty()) {
      return lack;
    }
    return occasion.time() < fresh
        ? "old-date"
        : otherPeers.contains(occasion.time()) ? Decision.OTHER_PEERS : "";
  }

  static WindowBatch windows(List<Occasion> occasions) {
    return new WindowBatch(occasions.stream().map(Occasion::window).toList());
  }

  private String lack(Occasion occasion) {
    if (occasion.exclusion() != null) {
      return occasion.exclusion().label();
    }
    for (StoredJoin join : model.joins()) {
      if (join.isLackedBy(occasion.window())) {
        return "no-" + join.columns().get(0);
      }
    }
    return model.compatibility().lack(model.info(), occasion.window());
  }

  private boolean hasOtherPeers(Occasion occasion) {
    return model
        .peers()
        .areUnlike(
            occasion.time(),
            occasion.date().get().stream()
                .filter(peer -> peer.exclusion() != Exclusion.EXCLUDED)
                .map(peer -> peer.window().symbol())
                .toList());
  }

  /** The places of each time's occasions. */
  private static Collection<List<Integer>> byTime(List<Occasion> occasions) {
    return IntStream.range(0, occasions.size())
        .boxed()
        .collect(Collectors.groupingBy(i -> occasions.get(i).time()))
        .values();
  }

  /** The market's part is the mean forecast of the date's symbols inside the universe. */
  private static void split(
      List<Integer> date, List<Occasion> occasions, List<Decision> decisions) {
    List<Integer> inside = date.stream().filter(i -> occasions.get(i).exclusion() == null).toList();
    double market =
        (inside.isEmpty() ? date : inside)
            .stream()
                .mapToDouble(i -> ((Decision.Value) decisions.get(i)).predicted())
                .average()
                .orElseThrow();
    date.forEach(i -> decisions.set(i, ((Decision.Value) decisions.get(i)).inMarket(market)));
  }
}
