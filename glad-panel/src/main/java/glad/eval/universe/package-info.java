/**
 * Which rows count. A {@link glad.eval.universe.Universe} judges each bar by that bar and earlier
 * ones, and a {@link glad.eval.universe.Roster} lists the symbols that count on each date.
 */
package glad.eval.universe;
