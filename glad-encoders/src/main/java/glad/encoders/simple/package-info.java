/** The window itself as an embedding. */
package glad.encoders.simple;
