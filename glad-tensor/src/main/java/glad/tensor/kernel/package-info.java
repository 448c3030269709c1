/** The inner loops, as a service. The plain ones are the reference for any faster ones. */
package glad.tensor.kernel;
