package glad.contrastive.encode;

import glad.tensor.Workspace;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Supplier;

/** Lends any thread the workspace that was used last, and so is most likely in cache. */
final class Workspaces {
  private final Deque<Workspace> idle = new ConcurrentLinkedDeque<>();

  /** As {@link Workspace#call}. */
  <T> T call(Supplier<T> step) {
    Workspace spare = idle.pollFirst();
    Workspace workspace = spare == null ? new Workspace() : spare;
    T result = workspace.call(step);
    idle.addFirst(workspace);
    return result;
  }
}
