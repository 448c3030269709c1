package glad.eval.fit;

import glad.api.Kind;
import glad.eval.panel.Fold;
import glad.runtime.Catalog;
import glad.runtime.io.Hashes;
import glad.runtime.io.Json;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import tools.jackson.databind.JsonNode;

/**
 * Does each piece of one fold's work under one seed once, and bills whoever asks for it, done or
 * not. A bill is for one thread.
 *
 * @param seedless the fold's deterministic work, shared with other seeds
 * @param bill the processor time of each piece of work that was asked for
 */
record SharedWork(
    Catalog catalog,
    Fold fold,
    long seed,
    Memo seedless,
    Memo seeded,
    Calls calls,
    Map<Work, Long> bill) {

  private record Cost(Work work) {}

  SharedWork(Catalog catalog, Fold fold, long seed, Memo seedless) {
    this(catalog, fold, seed, seedless, new Memo(), Calls.direct(), new HashMap<>());
  }

  /** The same work for another thread or cell, with a bill of its own. */
  SharedWork under(Calls other) {
    return new SharedWork(catalog, fold, seed, seedless, seeded, other.fork(), new HashMap<>());
  }

  <T> T once(Work key, boolean ignoresSeed, Class<T> type, Supplier<T> work) {
    try {
      return memo(ignoresSeed).get(key, type, costed(key, ignoresSeed, work));
    } finally {
      charge(key, ignoresSeed);
    }
  }

  /** The same work, which notes what it costs when it is first done. */
  <T> Supplier<T> costed(Work key, boolean ignoresSeed, Supplier<T> work) {
    return () -> {
      long start = calls.cpuNanos();
      T result = work.get();
      cost(key, ignoresSeed).compareAndSet(0, calls.cpuNanos() - start);
      return result;
    };
  }

  void charge(Work key, boolean ignoresSeed) {
    bill.put(key, cost(key, ignoresSeed).get());
  }

  private AtomicLong cost(Work key, boolean ignoresSeed) {
    return memo(ignoresSeed).get(new Cost(key), AtomicLong.class, AtomicLong::new);
  }

  Memo memo(boolean ignoresSeed) {
    return ignoresSeed ? seedless : seeded;
  }

  <T> T build(Kind kind, Class<T> type, JsonNode config) {
    return calls.guard(kind, config, () -> catalog.build(type, config, ""));
  }

  RandomGenerator random(JsonNode config, boolean ignoresSeed) {
    String stream = (ignoresSeed ? 0 : seed) + Json.canonical(config) + fold.trainingDates();
    return new SplittableRandom(Long.parseUnsignedLong(Hashes.sha256(stream).substring(0, 16), 16));
  }
}
