/**
 * Studies that rank the symbols of each date. Heads learn each row's rank as a number, and all that
 * judges them goes date by date.
 */
package glad.eval.problem.ranking;
