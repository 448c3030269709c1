/**
 * Screens outside inputs for the future. They cannot be recomputed from rewritten prices, so only
 * what they know about the test rows can give them away.
 */
package glad.eval.leaks;
