package glad.tensor.kernel;

import java.util.Optional;

/** The service through which faster {@link Kernels} are found. */
public interface KernelsProvider {

  /** Why these kernels would not work, or would be slow, in this JVM; empty if they can be used. */
  Optional<String> obstacle();

  /** The kernels. Called only when there is no {@link #obstacle()}. */
  Kernels create();
}
