/**
 * The kinds of study. Each is one {@link glad.eval.problem.Problem}, made in a package below this
 * one, which also holds its tables and charts.
 */
package glad.eval.problem;
