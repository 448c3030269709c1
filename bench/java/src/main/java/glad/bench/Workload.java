package glad.bench;

import glad.tensor.Tensor;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The Java side of one comparison.
 *
 * @param inputs the data and initial weights, from which the Python twin is built
 * @param work does the work once, and returns values that the twin must reproduce
 */
record Workload(Map<String, Tensor> inputs, Supplier<float[]> work) {}
