package glad.simd;

import com.sun.management.HotSpotDiagnosticMXBean;
import glad.tensor.kernel.Kernels;
import glad.tensor.kernel.KernelsProvider;
import java.lang.management.ManagementFactory;
import java.util.Optional;

/**
 * Offers the vector kernels where C2 turns them into vector instructions; anywhere else they are
 * hundreds of times slower than plain loops. This class loads without the Vector API.
 */
public final class SimdProvider implements KernelsProvider {

  private static final String VECTOR_API = "jdk.incubator.vector";

  @Override
  public Optional<String> obstacle() {
    if (ModuleLayer.boot().findModule(VECTOR_API).isEmpty() && !loadedLate()) {
      return Optional.of(
          "the Vector API is off; start Java with --add-modules jdk.incubator.vector");
    }
    if (ModuleLayer.boot().findModule("jdk.management").isEmpty()) {
      return Optional.of("without the jdk.management module, the JVM's compiler cannot be checked");
    }
    // MaxVectorSize exists only in a JVM that has C2.
    if (option("MaxVectorSize").isEmpty()
        || !option("UseCompiler").equals("true")
        || option("UseJVMCICompiler").equals("true")
        || option("CompilationMode").equals("quick-only")
        || (option("TieredCompilation").equals("true")
            && !option("TieredStopAtLevel").equals("4"))) {
      return Optional.of("this JVM does not compile with C2, which vector code needs");
    }
    if (!option("UseFMA").equals("true") || Integer.parseInt(option("MaxVectorSize")) < 16) {
      return Optional.of("this processor has no vector fused multiply-add");
    }
    return Optional.empty();
  }

  @Override
  public Kernels create() {
    return new SimdKernels();
  }

  /**
   * Java warns of an incubator module that it starts with, and no option silences that. So GLAD's
   * launcher leaves it out, and exports the JDK's own way of loading a module later.
   */
  private static boolean loadedLate() {
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, VECTOR_API);
      return true;
    } catch (ReflectiveOperationException notExported) {
      return false;
    }
  }

  /** A HotSpot option's value, or "" if this JVM lacks it. */
  private static String option(String name) {
    try {
      HotSpotDiagnosticMXBean bean =
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      return bean == null ? "" : bean.getVMOption(name).getValue();
    } catch (IllegalArgumentException unknown) {
      return "";
    }
  }
}
