/** Scores a deployed model on what came after its training, and tells when it has gone bad. */
package glad.eval.watch;
