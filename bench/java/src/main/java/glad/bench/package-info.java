/**
 * Timings of kernels, networks and reading, which the scripts under {@code bench/} set beside
 * others'.
 */
package glad.bench;
