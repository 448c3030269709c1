/** Outcomes that are the prices, or the values of any series, to come. */
package glad.eval.kind.forecast;
