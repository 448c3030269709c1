/** Hands the cells of a plan to an executor. */
package glad.eval.run;
