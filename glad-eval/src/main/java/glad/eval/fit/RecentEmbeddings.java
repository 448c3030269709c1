package glad.eval.fit;

import glad.api.encode.Embeddings;
import glad.eval.cores.Cores;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** The training rows under the encoders that were last asked for. Threads may share it. */
final class RecentEmbeddings {
  private final Map<String, Memo.Entry> recent = new LinkedHashMap<>(8, 0.75f, true);
  private final Map<String, Long> nanos = new ConcurrentHashMap<>();

  Embeddings get(String key, Supplier<Embeddings> embed) {
    Memo.Entry entry = entry(key);
    Embeddings embeddings = entry.get(Embeddings.class, embed);
    nanos.put(key, entry.nanos());
    return embeddings;
  }

  /** Each thread at work needs its own. */
  private synchronized Memo.Entry entry(String key) {
    Memo.Entry entry = recent.computeIfAbsent(key, absent -> new Memo.Entry());
    while (recent.size() > Math.max(FoldFits.EMBEDDINGS_KEPT, Cores.threads())) {
      recent.remove(recent.keySet().iterator().next());
    }
    return entry;
  }

  /** The processor time that these embeddings took; 0 if they were never made. */
  long nanos(String key) {
    return nanos.getOrDefault(key, 0L);
  }
}
