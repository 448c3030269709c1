package glad.tensor.kernel;

import java.util.Optional;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** The kernels that a JVM runs, chosen once, and the reason for the choice. */
record KernelChoice(Kernels kernels, String reason) {
  static final KernelChoice ACTIVE =
      among(
          ServiceLoader.load(KernelsProvider.class, KernelsProvider.class.getClassLoader()),
          System.getProperty("glad.kernels"));

  static KernelChoice among(Iterable<KernelsProvider> providers, @Nullable String setting) {
    if ("plain".equals(setting)) {
      return new KernelChoice(Kernels.plain(), "glad.kernels=plain is set");
    }
    String note =
        setting == null
            ? ""
            : " (glad.kernels=" + setting + " is ignored: the only value is plain)";
    String reason = "no faster kernels are installed";
    for (KernelsProvider provider : providers) {
      Optional<String> obstacle = provider.obstacle();
      if (obstacle.isEmpty()) {
        return new KernelChoice(provider.create(), "installed, and supported by this JVM" + note);
      }
      reason = obstacle.get();
    }
    return new KernelChoice(Kernels.plain(), reason + note);
  }
}
