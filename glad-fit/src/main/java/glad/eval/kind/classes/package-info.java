/** Outcomes that are one of a few classes. */
package glad.eval.kind.classes;
