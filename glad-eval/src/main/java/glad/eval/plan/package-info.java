/**
 * A study laid over its data: every cell with its key, what it will cost, and its outside inputs.
 */
package glad.eval.plan;
