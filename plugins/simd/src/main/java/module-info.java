import org.jspecify.annotations.NullMarked;

/** Kernels on the Vector API. */
@NullMarked
module glad.simd {
  requires static org.jspecify;
  requires glad.tensor;
  requires jdk.incubator.vector;
  requires jdk.management;

  provides glad.tensor.kernel.KernelsProvider with
      glad.simd.SimdProvider;
}
