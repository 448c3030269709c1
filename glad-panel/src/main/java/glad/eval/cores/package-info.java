/**
 * Lets a loop borrow whichever of a run's cores are idle. Work is cut the same way however many
 * there are, and its results are used in order, so no result depends on the number of threads.
 */
package glad.eval.cores;
