/** Groups a plan's cells into tasks, and computes them. */
package glad.eval.run;
