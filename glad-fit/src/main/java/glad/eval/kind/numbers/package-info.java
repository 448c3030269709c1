/** Outcomes that are one number. */
package glad.eval.kind.numbers;
