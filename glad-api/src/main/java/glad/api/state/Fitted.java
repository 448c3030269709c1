package glad.api.state;

/** A component that has learned. It is immutable and safe to use from many threads. */
public interface Fitted {
  /** All that the unfitted component's {@code restore} needs to give identical outputs. */
  State state();

  /** What people should know about this fit. A restored component may say less. */
  default Description describe() {
    return Description.EMPTY;
  }
}
