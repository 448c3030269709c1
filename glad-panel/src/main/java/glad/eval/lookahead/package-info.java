/** Reruns a user's pipeline on shorter histories, to show that its past stays the same. */
@org.jspecify.annotations.NullMarked
package glad.eval.lookahead;
