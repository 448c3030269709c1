/**
 * What a study predicts and how that is judged. Each kind of study is one {@link
 * glad.eval.problem.Problem} in a package below this one.
 */
package glad.eval.problem;
