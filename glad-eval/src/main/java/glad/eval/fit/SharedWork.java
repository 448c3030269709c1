package glad.eval.fit;

import glad.api.Kind;
import glad.eval.panel.Fold;
import glad.runtime.Catalog;
import glad.runtime.io.Hashes;
import glad.runtime.io.Json;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import tools.jackson.databind.JsonNode;

/**
 * Does each piece of one fold's work under one seed once, and bills whoever asks for it, done or
 * not. A bill is for one thread.
 *
 * @param seedless the fold's deterministic work, shared with other seeds
 * @param bill processor nanoseconds, by piece of work
 */
record SharedWork(
    Catalog catalog, Fold fold, long seed, Memo seedless, Memo seeded, Map<String, Long> bill) {

  SharedWork(Catalog catalog, Fold fold, long seed, Memo seedless) {
    this(catalog, fold, seed, seedless, new Memo(), new HashMap<>());
  }

  /** The same work for another thread, with a bill of its own. */
  SharedWork fork() {
    return new SharedWork(catalog, fold, seed, seedless, seeded, new HashMap<>());
  }

  <T> T once(String key, boolean ignoresSeed, Class<T> type, Supplier<T> work) {
    Memo.Entry entry = entry(key, ignoresSeed);
    try {
      return entry.get(type, work);
    } finally {
      bill.put(key, entry.nanos());
    }
  }

  boolean isDone(String key, boolean ignoresSeed) {
    return entry(key, ignoresSeed).isDone();
  }

  private Memo.Entry entry(String key, boolean ignoresSeed) {
    return (ignoresSeed ? seedless : seeded).entry(key);
  }

  Map<String, Long> takeBill() {
    Map<String, Long> taken = new HashMap<>(bill);
    bill.clear();
    return taken;
  }

  <T> T build(Kind kind, Class<T> type, JsonNode config) {
    return ComponentFailure.guard(kind, config, () -> catalog.build(type, config, ""));
  }

  RandomGenerator random(JsonNode config, boolean ignoresSeed) {
    String stream = (ignoresSeed ? 0 : seed) + Json.canonical(config) + fold.trainingDates();
    return new SplittableRandom(Long.parseUnsignedLong(Hashes.sha256(stream).substring(0, 16), 16));
  }
}
