/** A cell of the matrix, the work that computes it, and its result as bytes. */
package glad.eval.cell;
