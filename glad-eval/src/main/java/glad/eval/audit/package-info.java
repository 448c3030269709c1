/** Refits folds on altered futures, and checks that the past did not move. */
package glad.eval.audit;
