package glad.api.execute;

/** How Java's heap is shared out. Every limit that follows from its size is set here. */
public enum Heap {
  /** All that a job holds at once. */
  WHOLE(1),
  /** One table or set of cases, which must leave room for the work on it. */
  ONE_INPUT(2),
  /** Results that are kept only to save computing them again. */
  ONE_CACHE(16);

  private final int parts;

  Heap(int parts) {
    this.parts = parts;
  }

  public long bytes() {
    return Runtime.getRuntime().maxMemory() / parts;
  }

  public long megabytes() {
    return bytes() >> 20;
  }
}
