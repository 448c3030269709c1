/** A study laid over its data: every cell with its key, and what it will cost. */
package glad.eval.plan;
