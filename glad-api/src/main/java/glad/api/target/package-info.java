/**
 * The questions that a study can ask. A {@link glad.api.target.Target}'s sub-interface decides the
 * kind of study: classes, a number, a ranking of symbols, or the coming prices.
 */
package glad.api.target;
