/**
 * Turning windows into vectors: an {@link glad.api.encode.Encoder} learns from training rows, and
 * its {@link glad.api.encode.FittedEncoder} makes {@link glad.api.encode.Embeddings}.
 */
package glad.api.encode;
