/** Outcomes that are the prices to come. */
package glad.eval.kind.forecast;
