/** Outcomes that are ranks among the symbols of a date. */
package glad.eval.kind.ranking;
