/** The kernels on the Vector API. */
package glad.simd;
